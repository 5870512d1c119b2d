"""What a room needs from the world that keeps its members' journeys and careers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.journey.lending.changes import RoomChange
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly.changes import BossPrize
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.beats import Beat, Line


@dataclass(frozen=True, slots=True)
class Kept:
    now: Situation
    #: Whether it may trade and gain.
    counts: bool


@dataclass(frozen=True, slots=True)
class Laurels:
    #: It was the account's first win of the week.
    has_prize: bool
    #: What its career won.
    medals: list[Line]


class Keeper(Protocol):
    """All that it is asked to write is kept or lost together with the room's own change."""

    def owns(self, seat: int, journey: str) -> bool: ...

    def read(self, journey: str) -> Kept | None:
        """None once its player has erased it."""

    def write(self, journey: str, change: RoomChange | BossPrize) -> list[Beat]:
        """Logs the change. On a journey that has been erased it does nothing."""

    def standing(self, seat: int) -> Standing: ...

    def famer(self, seat: int, famer: int) -> Pokemon | None: ...

    def count_duel(self, seat: int, *, has_won: bool) -> None: ...

    def next_attempt_at(self, seat: int) -> int | None:
        """Against the weekly boss, in Unix seconds. None if it may start now."""

    def claim_attempt(self, seat: int, week: int) -> None:
        """It refuses if the attempt has just been spent elsewhere."""

    def stock(self, seat: int) -> Mapping[str, int]:
        """The account's items for boss fights."""

    def spend(self, seat: int, item: str) -> bool:
        """False if the stock has just run out of it."""

    def award(self, seat: int, week: int, boss: Boss, journey: str | None) -> Laurels:
        """The prize goes to the stock, or is owed to the journey until that is written to it."""
