from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "games.site"
    verbose_name = "Site"
