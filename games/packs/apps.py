from django.apps import AppConfig

from games.site import bootstrap


class PacksConfig(AppConfig):
    name = "games.packs"
    verbose_name = "Publicação"

    def ready(self) -> None:
        from accounts.staffing import make_groups
        from games.packs.permissions import grant_roles
        from games.packs.startup import publish_defaults

        grant_roles()
        bootstrap.register("Preparando os grupos da equipe", lambda say: make_groups(), order=10)
        bootstrap.register("Carregando o conteúdo padrão", publish_defaults, order=20)
