from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "games.pokerpg.rooms"
    verbose_name = "PokéRPG: salas"

    def ready(self) -> None:
        from accounts import holdings
        from games.pokerpg.rooms.holding import ROOMS

        holdings.register(ROOMS)
