"""The small pieces that many views share."""

from enum import StrEnum

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.views.declaring import small_view, view


@small_view
class Tag:
    """Something with a name and, maybe, an explanation to read on a tap."""

    id: str
    label: str
    description: str = ""


@small_view
class Look:
    """Which picture to show."""

    species: str
    is_shiny: bool = False


@small_view
class Meter:
    value: int
    full: int


class MoveCategory(StrEnum):
    PHYSICAL = "physical"
    SPECIAL = "special"
    STATUS = "status"


@view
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
