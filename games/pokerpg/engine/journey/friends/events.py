"""What happens among friends."""

from dataclasses import dataclass
from enum import Enum, auto

from games.pokerpg.engine.journey.events import JourneyEvent
from games.pokerpg.engine.journey.friends.state import Order


class Halt(Enum):
    """Why a run of offers stops."""

    HURT = auto()
    ALLY_FELL = auto()
    OUT_OF_SNACKS = auto()
    ENOUGH = auto()
    TARGET_GONE = auto()
    CANNOT_ACT = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class OfferedSnack(JourneyEvent):
    item: str
    uid: int
    is_liked: bool
    gain: int
    friendship: int


@dataclass(frozen=True, slots=True)
class WonOver(JourneyEvent):
    uid: int


@dataclass(frozen=True, slots=True)
class StoppedOffering(JourneyEvent):
    why: Halt


@dataclass(frozen=True, slots=True)
class GaveOrder(JourneyEvent):
    uid: int
    order: Order


@dataclass(frozen=True, slots=True)
class WentToHideout(JourneyEvent):
    name: str


@dataclass(frozen=True, slots=True)
class CameFromHideout(JourneyEvent):
    name: str


@dataclass(frozen=True, slots=True)
class Released(JourneyEvent):
    name: str
    left_item: str | None
