"""What each app keeps about a player. Apps register here, so accounts names no game.

Deleting needs no function: every row hangs from its `Player`, and goes with it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import Model

from accounts.models import Player


@dataclass(frozen=True, slots=True, kw_only=True)
class Holding:
    #: Its key in a player's export.
    name: str
    #: The models that point at `Player`. A test holds that every such model is claimed.
    models: tuple[type[Model], ...]
    #: Gives all that the first player has to the second. The first is deleted afterwards.
    merge: Callable[[Player, Player], None]
    #: Data that Django's JSON encoder takes.
    export: Callable[[Player], object]


HOLDINGS: dict[str, Holding] = {}


def register(holding: Holding) -> None:
    HOLDINGS[holding.name] = holding
