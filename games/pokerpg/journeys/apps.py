from django.apps import AppConfig


class JourneysConfig(AppConfig):
    name = "games.pokerpg.journeys"
    verbose_name = "PokéRPG: jornadas"

    def ready(self) -> None:
        from accounts import holdings
        from games.pokerpg.journeys.holding import JOURNEYS

        holdings.register(JOURNEYS)
