from django.apps import AppConfig


class OfflineConfig(AppConfig):
    name = "games.pokerpg.offline"
    verbose_name = "PokéRPG: jogo offline"

    def ready(self) -> None:
        from accounts import holdings
        from games.pokerpg.offline.bundle import runtime_files
        from games.pokerpg.offline.holding import DELIVERIES
        from games.site.installing import release

        holdings.register(DELIVERIES)
        release.keep_page("pokerpg", has_subpages=True)
        release.offer_extras(runtime_files)
