"""The nest as its player sees it: never what is inside an egg."""

from dataclasses import dataclass

from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.offers import Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class EggView:
    progress: Meter
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Reveal:
    title: str
    text: str
    look: Look
    greet: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class NestView:
    #: Whether the hideout holds a couple, and if not, why.
    status: str
    eggs: list[EggView]
    capacity: int
    reveal: Reveal | None
