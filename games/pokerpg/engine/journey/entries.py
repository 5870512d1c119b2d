"""The log of a journey: its origin and its entries tell the whole story."""

from dataclasses import dataclass
from typing import Literal

from games.pokerpg.engine.battle.gimmicks.earned import Earned
from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.journey.lending.changes import RoomChange
from games.pokerpg.engine.journey.setup import Setup, Standing
from games.pokerpg.engine.journey.weekly.changes import BossChange
from games.pokerpg.engine.views.basics import Tag


@dataclass(frozen=True, slots=True)
class Moment:
    #: The server's clock, in Unix seconds.
    now: int
    #: The player's hour of day, 0 to 23.
    hour: int

    @property
    def time_of_day(self) -> Literal["day", "night"]:
        return "day" if 6 <= self.hour < 18 else "night"


@dataclass(frozen=True, slots=True, kw_only=True)
class Origin:
    setup: Setup
    standing: Standing
    seed: int
    pack: int
    moment: Moment
    #: The day of the challenge that it attempts, in ISO format. Only the server sets it.
    daily: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class AdoptPack:
    kind: Literal["adopt_pack"] = "adopt_pack"
    pack: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TimePasses:
    """Nothing but the entry's moment, which may be enough to hatch an egg."""

    kind: Literal["time_passes"] = "time_passes"


@dataclass(frozen=True, slots=True, kw_only=True)
class CareerUpdate:
    """The gimmicks that the career holds now, and any prizes to announce."""

    kind: Literal["career_update"] = "career_update"
    gimmicks: Earned
    news: tuple[Tag, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Restored:
    """A whole state, packed, where the log cannot tell how it came about."""

    kind: Literal["restored"] = "restored"
    save: str


#: Changes from outside, which no client may send.
Outside = Restored | RoomChange | BossChange | AdoptPack | TimePasses | CareerUpdate


@dataclass(frozen=True, slots=True)
class Entry:
    input: Command | Outside
    moment: Moment
    #: Fresh from the server and stirred into the dice. Offline there is none.
    entropy: int | None
