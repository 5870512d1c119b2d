from django.apps import AppConfig
from django.db.models.signals import post_save, pre_delete


class RankingsConfig(AppConfig):
    name = "games.pokerpg.rankings"
    verbose_name = "PokéRPG: ranking"

    def ready(self) -> None:
        from accounts import holdings
        from accounts.models import Player
        from accounts.sign_in.actions import guest_adopted
        from games.pokerpg.careers.models import FinishedJourney
        from games.pokerpg.rankings import actions
        from games.pokerpg.rankings.holding import RANKINGS

        holdings.register(RANKINGS)
        post_save.connect(actions.enter_journey, FinishedJourney)
        guest_adopted.connect(actions.enter_career)
        pre_delete.connect(actions.withdraw, Player)
