from django.apps import AppConfig


class SagaConfig(AppConfig):
    name = "games.pokerpg.saga"
    label = "pokerpg_saga"
    verbose_name = "Saga"

    def ready(self) -> None:
        from accounts.roles import Role, grant

        grant(Role.EDITORS, "pokerpg_saga.add_tileset", "pokerpg_saga.view_tileset")
