"""How a hook says whose moments it hears, and in what order."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from games.pokerpg.engine.battle.hooks.order import Order, When

Moment = Callable[..., object]
Method = TypeVar("Method", bound=Moment)


class Hears(Enum):
    #: Its holder's; for a side condition, its side's; for the field, anyone's.
    OWN = auto()
    #: Those in which its holder is the other party. The paired moments use this.
    OTHER_END = auto()
    #: Its holder's too.
    ALLIES = auto()
    FOES = auto()
    ANYONE = auto()


class Listening(NamedTuple):
    hears: Hears = Hears.OWN
    rank: int = 0


DECLARED: dict[Moment, Listening] = {}
PAIRED: dict[Moment, Moment] = {}
IN_PLACE: set[Moment] = set()


def hook(hears: Hears = Hears.OWN, order: Order = When.USUAL) -> Callable[[Method], Method]:
    """Needed only to hear more than the holder's own moments, or out of the usual order."""

    def declare(method: Method) -> Method:
        DECLARED[method] = Listening(hears, order.rank)
        return method

    return declare


def seen_from_the_other_end(moment: Moment) -> Callable[[Method], Method]:
    """Marks a moment as the same as `moment`, heard by the other party."""

    def pair(method: Method) -> Method:
        PAIRED[method] = moment
        return method

    return pair


def in_place(moment: Method) -> Method:
    """Marks a moment at which the subject's effects go first, whoever is faster."""
    IN_PLACE.add(moment)
    return moment
