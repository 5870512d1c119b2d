"""The entries that a room writes in a journey's log. Each holds all that a replay needs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from games.pokerpg.engine.journey.commands import Answer, VisitCentre
from games.pokerpg.engine.pokemon import Pokemon


class Opponent(StrEnum):
    WILDS = "wilds"
    ALPHA = "alpha"
    LEGENDARIES = "legendaries"
    BOSS = "boss"


@dataclass(frozen=True, slots=True, kw_only=True)
class Lend:
    kind: Literal["lend"] = "lend"
    room: str


@dataclass(frozen=True, slots=True, kw_only=True)
class GiveBack:
    kind: Literal["give_back"] = "give_back"


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomErrand:
    """One of the journey's own commands, given from inside the room, which has checked it."""

    kind: Literal["room_errand"] = "room_errand"
    command: VisitCentre | Answer


@dataclass(frozen=True, slots=True, kw_only=True)
class Knockout:
    foe: Pokemon
    #: Those who were in the fight when it fell.
    earners: tuple[int, ...]
    by: int | None
    move: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Victory:
    opponent: Opponent
    region: str
    route: str
    #: What Pay Day and Happy Hour add: the coins first, then the factor.
    coins: int = 0
    factor: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Spoils:
    """What a room's fight gave and took. Every uid is the journey's own."""

    kind: Literal["spoils"] = "spoils"
    used_items: tuple[str, ...] = ()
    #: By uid, what each holds now, where that has changed.
    held_items: tuple[tuple[int, str | None], ...] = ()
    #: Those whose wounds are real, as the fight left them.
    worn: tuple[Pokemon, ...] = ()
    seen: tuple[Pokemon, ...] = ()
    knockouts: tuple[Knockout, ...] = ()
    hero_damage: int = 0
    victory: Victory | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Swap:
    kind: Literal["swap"] = "swap"
    given: int
    received: Pokemon
    partner: str


RoomChange = Lend | GiveBack | RoomErrand | Spoils | Swap
