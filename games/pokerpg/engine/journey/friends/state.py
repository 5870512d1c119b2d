"""What a journey remembers about its friends, and about those that it is winning over."""

from dataclasses import dataclass, field
from enum import StrEnum

FULL_FRIENDSHIP = 100
OFFERS_IN_A_RUN = 5


class Order(StrEnum):
    FREE = "free"
    GENTLE = "gentle"
    STATUS = "status"
    HOLD = "hold"
    REST = "rest"


@dataclass(slots=True)
class Run:
    """Snacks being offered to one wild Pokémon, turn after turn."""

    target: int
    offers: int


@dataclass(slots=True)
class Courtship:
    """It lasts one battle."""

    #: By uid, for each wild that has been offered a snack.
    friendship: dict[int, int] = field(default_factory=dict)
    #: They have left the field, and join when the battle ends.
    won_over: list[int] = field(default_factory=list)
    run: Run | None = None
