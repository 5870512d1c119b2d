from django.apps import AppConfig

from games.site import bootstrap


class ContentConfig(AppConfig):
    name = "games.pokerpg.content"
    label = "pokerpg_content"
    verbose_name = "PokéRPG"

    def ready(self) -> None:
        from games.packs.sections import register
        from games.pokerpg.content import sections, startup

        for section in sections.ALL:
            register(section)
        bootstrap.register("Conferindo os números das espécies", startup.prepare_figures, order=30)
