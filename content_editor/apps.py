from django.apps import AppConfig


class ContentEditorConfig(AppConfig):
    name = "content_editor"
    verbose_name = "Estúdio"
