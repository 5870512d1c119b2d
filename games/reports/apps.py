from django.apps import AppConfig


class ReportsConfig(AppConfig):
    name = "games.reports"
    verbose_name = "Bugs e sugestões"

    def ready(self) -> None:
        from accounts import holdings
        from games.reports.holding import REPORTS

        holdings.register(REPORTS)
