from django.apps import AppConfig


class JourneysConfig(AppConfig):
    name = "games.pokerpg.journeys"
    verbose_name = "PokéRPG: jornadas"
