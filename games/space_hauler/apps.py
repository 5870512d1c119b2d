from django.apps import AppConfig


class SpaceHaulerConfig(AppConfig):
    name = "games.space_hauler"
    verbose_name = "Space Hauler"

    def ready(self) -> None:
        from games.packs.sections import register
        from games.site.installing.release import keep_page
        from games.space_hauler.section import BALANCE

        register(BALANCE)
        keep_page("space_hauler")
