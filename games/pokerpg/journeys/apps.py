from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class JourneysConfig(AppConfig):
    name = "games.pokerpg.journeys"
    verbose_name = "PokéRPG: jornadas"

    def ready(self) -> None:
        from accounts import holdings
        from games.packs.diff import impact
        from games.pokerpg.journeys.adoption import forecast
        from games.pokerpg.journeys.holding import JOURNEYS
        from games.pokerpg.journeys.reported import JOURNEY_KEEPER, close_on_leaving
        from games.pokerpg.journeys.warming import load_ahead
        from games.reports import saves
        from games.reports.models import Game
        from games.site.serving.warming import warming_up

        holdings.register(JOURNEYS)
        impact.register(forecast)
        saves.register(Game.POKERPG, JOURNEY_KEEPER)
        user_logged_out.connect(close_on_leaving)
        warming_up.connect(load_ahead)
