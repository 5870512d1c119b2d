"""A player's counters, as accounts merges and exports them."""

from accounts.holdings import Holding
from accounts.models import Player
from games.pokerpg.careers.actions import merge
from games.pokerpg.careers.models import Award, Counter, FinishedJourney


def export(player: Player) -> object:
    return list(player.counters.order_by("pk").values("mode", "measure", "subject", "total"))


COUNTERS = Holding(
    name="pokerpg_counters", models=(Counter, Award, FinishedJourney), merge=merge, export=export
)
