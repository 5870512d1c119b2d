from django.apps import AppConfig

from games.site import bootstrap


class PacksConfig(AppConfig):
    name = "games.packs"
    verbose_name = "Publicação"

    def ready(self) -> None:
        from games.packs.startup import publish_defaults

        bootstrap.register("Carregando o conteúdo padrão", publish_defaults, order=20)
