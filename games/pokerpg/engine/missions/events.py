"""What happens to missions."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.events import JourneyEvent


@dataclass(frozen=True, slots=True)
class MissionAppeared(JourneyEvent):
    mission: str


@dataclass(frozen=True, slots=True)
class MissionAdvanced(JourneyEvent):
    """A knockout has counted for a species mission."""

    mission: str


@dataclass(frozen=True, slots=True)
class MissionDone(JourneyEvent):
    mission: str
