"""What happens with repels, hunts and the route's Pokédex."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.events import JourneyEvent


@dataclass(frozen=True, slots=True)
class RepelBegan(JourneyEvent):
    steps: int
    spares: str | None


@dataclass(frozen=True, slots=True)
class RepelEnded(JourneyEvent):
    item: str
    was_cancelled: bool


@dataclass(frozen=True, slots=True)
class HuntChanged(JourneyEvent):
    #: None stops the hunt.
    species: str | None


@dataclass(frozen=True, slots=True)
class Revealed(JourneyEvent):
    species: str
