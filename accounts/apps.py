from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = "Contas"

    def ready(self) -> None:
        import accounts.sign_in.adapters  # noqa: F401 (listens for sign-ins)
        from accounts import holdings
        from accounts.reminders.holding import REMINDERS

        holdings.register(REMINDERS)
