from django.apps import AppConfig


class CareersConfig(AppConfig):
    name = "games.pokerpg.careers"
    verbose_name = "PokéRPG: carreiras"

    def ready(self) -> None:
        from accounts import holdings
        from games.pokerpg.careers.holding import CAREER

        holdings.register(CAREER)
