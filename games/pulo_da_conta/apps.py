from django.apps import AppConfig


class PuloDaContaConfig(AppConfig):
    name = "games.pulo_da_conta"
    verbose_name = "Pulo da Conta"

    def ready(self) -> None:
        from games.packs.sections import register
        from games.pulo_da_conta.sections import RULES
        from games.site.installing.release import keep_page

        register(RULES)
        keep_page("pulo_da_conta")
