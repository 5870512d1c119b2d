"""What a room needs from the world that keeps its members' journeys and careers."""

from dataclasses import dataclass
from typing import Protocol

from games.pokerpg.engine.journey.lending.changes import RoomChange
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.beats import Beat


@dataclass(frozen=True, slots=True)
class Kept:
    now: Situation
    #: Whether it may trade and gain.
    counts: bool


class Keeper(Protocol):
    """All that it is asked to write is kept or lost together with the room's own change."""

    def owns(self, seat: int, journey: str) -> bool: ...

    def read(self, journey: str) -> Kept | None:
        """None once its player has erased it."""

    def write(self, journey: str, change: RoomChange) -> list[Beat]:
        """Logs the change. On a journey that has been erased it does nothing."""

    def standing(self, seat: int) -> Standing: ...

    def famer(self, seat: int, famer: int) -> Pokemon | None: ...

    def count_duel(self, seat: int, *, has_won: bool) -> None: ...
