"""Every draw that a battle makes, by what it is for."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from games.pokerpg.engine.dice import Dice

T = TypeVar("T")

LOWEST_ROLL = 85
HIGHEST_ROLL = 100
#: One critical hit in so many, by stage.
CRITICAL_ODDS = (24, 8, 2, 1)
TWO_TO_FIVE_STRIKES = ((2, 35), (3, 35), (4, 15), (5, 15))


class Luck(Protocol):
    def hits(self, accuracy: int) -> bool: ...

    def is_critical(self, one_in: int) -> bool: ...

    def chance(self, times: int, out_of: int = 100) -> bool:
        """Any other chance: a secondary effect, full paralysis, an ability."""

    def damage_roll(self) -> int:
        """A percentage of the full damage."""

    def duration(self, shortest: int, longest: int) -> int: ...

    def strikes(self, fewest: int, most: int) -> int: ...

    def pick(self, options: Sequence[T]) -> T:
        """A target, a move to call, the winner of a speed tie."""


class DiceLuck:
    """The luck of real play."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def hits(self, accuracy: int) -> bool:
        return self.chance(accuracy)

    def is_critical(self, one_in: int) -> bool:
        return self.chance(1, one_in)

    def chance(self, times: int, out_of: int = 100) -> bool:
        return times >= out_of or self._dice.below(out_of) < times

    def damage_roll(self) -> int:
        return self._dice.between(LOWEST_ROLL, HIGHEST_ROLL)

    def duration(self, shortest: int, longest: int) -> int:
        return self._dice.between(shortest, longest)

    def strikes(self, fewest: int, most: int) -> int:
        if (fewest, most) == (2, 5):
            return self._dice.weighted(TWO_TO_FIVE_STRIKES)
        return self._dice.between(fewest, most)

    def pick(self, options: Sequence[T]) -> T:
        return options[0] if len(options) == 1 else self._dice.pick(options)


class FixedLuck:
    """Moves hit, no other chance short of certainty comes up, and every count is the lowest."""

    def __init__(self, roll: int = HIGHEST_ROLL) -> None:
        self._roll = roll

    def hits(self, accuracy: int) -> bool:
        return True

    def is_critical(self, one_in: int) -> bool:
        return one_in == 1

    def chance(self, times: int, out_of: int = 100) -> bool:
        return times >= out_of

    def damage_roll(self) -> int:
        return self._roll

    def duration(self, shortest: int, longest: int) -> int:
        return shortest

    def strikes(self, fewest: int, most: int) -> int:
        return fewest

    def pick(self, options: Sequence[T]) -> T:
        return options[0]
