from django.apps import AppConfig


class CareersConfig(AppConfig):
    name = "games.pokerpg.careers"
    verbose_name = "PokéRPG: carreiras"
