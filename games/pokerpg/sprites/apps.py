from django.apps import AppConfig


class SpritesConfig(AppConfig):
    name = "games.pokerpg.sprites"
    verbose_name = "Imagens e gritos"
