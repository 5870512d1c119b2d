"""What happens to eggs."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.events import JourneyEvent


@dataclass(frozen=True, slots=True)
class EggLaid(JourneyEvent):
    pass


@dataclass(frozen=True, slots=True)
class Hatched(JourneyEvent):
    uid: int
    species: str
    is_shiny: bool
