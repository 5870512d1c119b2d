from django.apps import AppConfig


class BossesConfig(AppConfig):
    name = "games.pokerpg.bosses"
    verbose_name = "PokéRPG: chefes da semana"

    def ready(self) -> None:
        from accounts import cards, holdings
        from games.pokerpg.bosses.holding import BOSSES
        from games.pokerpg.bosses.insignia import EVENT_INSIGNIA

        holdings.register(BOSSES)
        cards.register(EVENT_INSIGNIA)
