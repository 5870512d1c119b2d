"""What can happen to a journey in a room."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.events import JourneyEvent


@dataclass(frozen=True, slots=True)
class CameTo(JourneyEvent):
    uid: int


@dataclass(frozen=True, slots=True)
class HelpedBeatGuardian(JourneyEvent):
    money: int


@dataclass(frozen=True, slots=True)
class Swapped(JourneyEvent):
    given: str
    received: str
    partner: str
