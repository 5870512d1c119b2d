"""A player's career, as accounts merges and exports it."""

import json

from accounts.holdings import Holding
from accounts.models import Player
from games.pokerpg.careers.actions import merge
from games.pokerpg.careers.models import Award, Counter, FinishedJourney
from games.pokerpg.careers.queries import hall_of


def export(player: Player) -> dict[str, object]:
    rows = {
        "counters": player.counters.order_by("mode", "measure", "subject").values(),
        "awards": player.awards.order_by("earned_at", "kind", "subject").values(),
        "finished_journeys": player.finished_journeys.order_by("pk").values(),
    }
    return {
        **{name: [_without_keys(dict(row)) for row in found] for name, found in rows.items()},
        "hall_of_fame": [json.loads(famer.pokemon) for famer in hall_of(player.pk)],
    }


def _without_keys(row: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in row.items() if name not in ("id", "player_id")}


CAREER = Holding(
    name="pokerpg_career", models=(Counter, Award, FinishedJourney), merge=merge, export=export
)
