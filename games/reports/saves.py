"""How a game attaches a save to a report, and opens it. Games register here, so we name none."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from accounts.models import Player
from games.reports.models import Game, SaveCopy


@dataclass(frozen=True, slots=True)
class SaveReference:
    """The save that was on screen, and how far it had got."""

    id: UUID
    #: None for the latest.
    revision: int | None


@dataclass(frozen=True, slots=True)
class Step:
    revision: int
    command: str
    outcome: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Capture:
    revision: int
    #: Versioned by the game.
    state: str
    steps: list[Step]


@dataclass(frozen=True, slots=True, kw_only=True)
class SaveKeeper:
    #: That revision of the player's save, else the latest. None if they have no such save.
    capture: Callable[[Player, SaveReference], Capture | None]
    #: Makes a throwaway game of the copy for this player, and returns its address.
    open: Callable[[SaveCopy, Player], str]


KEEPERS: dict[str, SaveKeeper] = {}


def register(game: Game, keeper: SaveKeeper) -> None:
    KEEPERS[game] = keeper
