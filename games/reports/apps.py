from django.apps import AppConfig


class ReportsConfig(AppConfig):
    name = "games.reports"
    verbose_name = "Bugs e sugestões"

    def ready(self) -> None:
        from accounts import holdings
        from accounts.roles import Role, grant
        from games.reports.holding import REPORTS
        from games.reports.queries import MAY_READ, MAY_TRIAGE
        from games.site.installing.release import keep_page

        holdings.register(REPORTS)
        grant(Role.TRIAGERS, MAY_READ, MAY_TRIAGE)
        keep_page("reports")
