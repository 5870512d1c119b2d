"""What happens in a battle, as data. Each event holds the figures of its own moment."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.pokerpg.engine.dex.moves import Staged
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status


class Kind(StrEnum):
    """What sort of thing a cause is. One Pokémon's effects act in this order."""

    STATUS = "status"
    VOLATILE = "volatile"
    SIDE = "side"
    FIELD = "field"
    WEATHER = "weather"
    TERRAIN = "terrain"
    ABILITY = "ability"
    ITEM = "item"
    MOVE = "move"
    #: A rule of the game itself, such as recoil.
    RULE = "rule"


class Credit(NamedTuple):
    """What caused an event, and whose it was."""

    kind: Kind
    id: str
    uid: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Portrait:
    """How a fighter looks at one moment."""

    uid: int
    #: Whose name, gender and colours it shows: its own, unless it is in disguise.
    seen_as: int
    species_id: str
    level: int
    types: tuple[Type, ...]
    hp: int
    max_hp: int
    status: Status | None
    item: str | None
    ability: str
    tera_type: Type | None
    stages: dict[Staged, int]
    #: By id, the turns that each has left.
    volatiles: dict[str, int | None]


class Event:
    __slots__ = ()


@dataclass(slots=True)
class BattleStarted(Event):
    fielded: list[Portrait]


@dataclass(slots=True)
class TurnStarted(Event):
    number: int


@dataclass(slots=True)
class Entered(Event):
    portrait: Portrait


@dataclass(slots=True)
class LookChanged(Event):
    portrait: Portrait


@dataclass(slots=True)
class DisguiseDropped(Event):
    """Until now it passed for another, so what is told of it before this must too."""

    uid: int
    was_seen_as: int


@dataclass(slots=True)
class Left(Event):
    uid: int


@dataclass(slots=True)
class Fainted(Event):
    uid: int
    by: int | None
    credit: Credit


@dataclass(slots=True)
class TriedToFlee(Event):
    uid: int
    has_escaped: bool


@dataclass(slots=True)
class MoveUsed(Event):
    uid: int
    move_id: str
    type: Type | None
    is_attack: bool
    #: Set where it is used as a Z-Move or a Max Move.
    empowered_name: str | None = None
    target: int | None = None


@dataclass(slots=True)
class MoveFailed(Event):
    uid: int


@dataclass(slots=True)
class Dodged(Event):
    uid: int


@dataclass(slots=True)
class Unaffected(Event):
    uid: int


@dataclass(slots=True)
class StrikesCounted(Event):
    count: int


@dataclass(slots=True)
class Damaged(Event):
    uid: int
    amount: int
    hp: int
    max_hp: int
    by: int | None
    credit: Credit
    type: Type | None = None
    #: In doublings: 1 is super effective, -1 resisted.
    effectiveness: int = 0
    is_critical: bool = False
    is_first_strike: bool = True


@dataclass(slots=True)
class Healed(Event):
    uid: int
    amount: int
    hp: int
    max_hp: int
    credit: Credit


@dataclass(slots=True)
class StatusChanged(Event):
    uid: int
    before: Status | None
    after: Status | None
    credit: Credit


@dataclass(slots=True)
class StageChanged(Event):
    uid: int
    stat: Staged
    #: 0 where it was already at the limit.
    change: int
    stage: int
    credit: Credit
    #: Set outright, so whatever set it tells of it.
    is_quiet: bool = False


@dataclass(slots=True)
class SkillUsed(Event):
    uid: int
    skill: str


@dataclass(slots=True)
class GuardChanged(Event):
    """In halves of a point."""

    uid: int
    change: int
    left: int
    full: int


@dataclass(slots=True)
class QuarryChanged(Event):
    """The foes are now after this one."""

    uid: int


@dataclass(slots=True)
class Noted(Event):
    """An effect has something to say: `line` names a line among its texts."""

    credit: Credit
    line: str
    uid: int | None = None
    other: int | None = None
    #: The index of the side that it concerns.
    side: int | None = None
    #: An id or a number, which the line reads as {move}, {item}, {ability}, {type} or {number}.
    detail: str | int | None = None


@dataclass(slots=True)
class Aside(Event):
    """An event of the caller's own, kept in its place among the battle's."""

    event: object
