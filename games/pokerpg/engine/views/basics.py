"""The small pieces that many views share."""

from dataclasses import dataclass
from enum import StrEnum

from games.pokerpg.engine.dex.types import Type


@dataclass(frozen=True, slots=True)
class Tag:
    """Something with a name and, maybe, an explanation to read on a tap."""

    id: str
    label: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class Look:
    """Which picture to show."""

    species: str
    is_shiny: bool = False


@dataclass(frozen=True, slots=True)
class Meter:
    value: int
    full: int


class MoveCategory(StrEnum):
    PHYSICAL = "physical"
    SPECIAL = "special"
    STATUS = "status"


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveView:
    id: str
    name: str
    description: str
    type: Type
    type_label: str
    category: MoveCategory
    category_label: str
    #: None where the move has no fixed power, or cannot miss.
    power: int | None
    accuracy: int | None
    pp: Meter
