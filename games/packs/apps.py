from django.apps import AppConfig
from django.db.models.signals import post_save

from games.site import bootstrap


class PacksConfig(AppConfig):
    name = "games.packs"
    verbose_name = "Publicação"

    def ready(self) -> None:
        from accounts.staffing import make_groups
        from games.packs.actions.auditing import audit_draft_edit
        from games.packs.permissions import grant_roles
        from games.packs.startup import publish_defaults

        grant_roles()
        post_save.connect(audit_draft_edit, "admin.LogEntry")
        bootstrap.register("Preparando os grupos da equipe", lambda say: make_groups(), order=10)
        bootstrap.register("Carregando o conteúdo padrão", publish_defaults, order=20)
