"""What happens in a fight with a hunter."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.events import JourneyEvent
from games.pokerpg.engine.journey.hunters.state import Hunter


@dataclass(frozen=True, slots=True)
class HunterEvent(JourneyEvent):
    hunter: Hunter


@dataclass(frozen=True, slots=True)
class HunterAppeared(HunterEvent):
    team_size: int


@dataclass(frozen=True, slots=True)
class ThrewBall(HunterEvent):
    uid: int
    shakes: int
    is_caught: bool


@dataclass(frozen=True, slots=True)
class AlliesFightOn(HunterEvent):
    pass


@dataclass(frozen=True, slots=True)
class BeatHunter(HunterEvent):
    pass


@dataclass(frozen=True, slots=True)
class Freed(HunterEvent):
    uid: int


@dataclass(frozen=True, slots=True)
class CarriedOff(HunterEvent):
    pass


@dataclass(frozen=True, slots=True)
class GotAway(HunterEvent):
    money_lost: int
