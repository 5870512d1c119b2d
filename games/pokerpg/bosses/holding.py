"""A player's dealings with the bosses, as accounts merges and exports them."""

import json

from accounts.holdings import Holding
from accounts.models import Player
from games.pokerpg.bosses.actions import merge
from games.pokerpg.bosses.models import ArenaFight, LatestAttempt, Stock, WeeklyWin
from games.pokerpg.bosses.queries import stock_of


def export(player: Player) -> dict[str, object]:
    attempts = LatestAttempt.objects.filter(player=player)
    fight = ArenaFight.objects.filter(player=player).first()
    return {
        "latest_attempt": attempts.values_list("started_at", flat=True).first(),
        "wins": list(player.boss_wins.order_by("week").values("week", "boss", "won_at")),
        "stock": stock_of(player.pk),
        "arena_log": json.loads(fight.bout)["bout"]["log"] if fight else [],
    }


BOSSES = Holding(
    name="pokerpg_bosses",
    models=(LatestAttempt, WeeklyWin, Stock, ArenaFight),
    merge=merge,
    export=export,
)
