"""A player's journeys, as accounts merges and exports them."""

import json

from accounts.holdings import Holding
from accounts.models import Player
from games.pokerpg.engine.codec import encode
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.engine.views.journey import JourneyView
from games.pokerpg.journeys.actions import close_sandbox
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save


def merge(guest: Player, player: Player) -> None:
    """Every journey is kept, even past the limit, which only stops a new one from starting."""
    close_sandbox(guest.pk)
    Journey.objects.filter(player=guest).update(player=player)


def export(player: Player) -> list[dict[str, object]]:
    """Views rather than snapshots, which hold the dice and what is inside each egg."""
    return [
        {
            "id": row.id,
            "started_at": row.started_at,
            "played_at": row.played_at,
            "view": _view(row),
            "commands": _commands(row),
            "shared_battles": list(
                row.bouts.exclude(share_token=None).values("first_revision", "share_token")
            ),
        }
        for row in player.journeys.filter(copy_of=None).order_by("started_at").iterator()
    ]


def _view(row: Journey) -> object:
    """One save that can no longer be read must not keep a player from the rest of their data."""
    try:
        return encode(Save.of(row).message.view, JourneyView)
    except UnreadableSaveError:
        return None


def _commands(row: Journey) -> list[dict[str, object]]:
    played = row.log.exclude(command_id=None).order_by("revision").values_list("entry", flat=True)
    return [{"moment": entry["moment"], **entry["input"]} for entry in map(json.loads, played)]


JOURNEYS = Holding(name="pokerpg_journeys", models=(Journey,), merge=merge, export=export)
