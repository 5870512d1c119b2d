"""A player's bests and daily attempts, as accounts merges and exports them."""

from accounts.holdings import Holding
from accounts.models import Player
from games.pokerpg.rankings.models import Attempt, Best


def merge(guest: Player, player: Player) -> None:
    """A guest has neither. Their journeys enter the boards once every holding has merged."""


def export(player: Player) -> object:
    return {
        "bests": list(player.bests.order_by("board").values("board", "score", "finished_at")),
        "daily_attempts": list(player.attempts.order_by("pk").values_list("challenge", flat=True)),
    }


RANKINGS = Holding(name="pokerpg_rankings", models=(Best, Attempt), merge=merge, export=export)
