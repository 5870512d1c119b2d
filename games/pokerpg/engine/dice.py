"""Seeded dice that are saved with the game and roll alike on every Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")

# A state fits a JavaScript number, so a save survives JSON.parse in a browser.
STATE_BITS = 52
_STATE_MASK = (1 << STATE_BITS) - 1
_WORD_MASK = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7


def _scramble(value: int) -> int:
    """SplitMix64's output function."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _WORD_MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _WORD_MASK
    return value ^ (value >> 31)


@dataclass(slots=True)
class Dice:
    """One stream of rolls."""

    state: int

    @classmethod
    def seeded(cls, seed: int, purpose: str = "") -> "Dice":
        dice = cls(0)
        for part in (seed, *purpose.encode()):
            dice.stir(part)
        return dice

    def stir(self, entropy: int) -> None:
        self.state = _scramble((self.state + _STEP) ^ (entropy & _WORD_MASK)) & _STATE_MASK

    def below(self, bound: int) -> int:
        self.state = (self.state + _STEP) & _STATE_MASK
        return (_scramble(self.state) * bound) >> 64

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def chance(self, odds: Fraction) -> bool:
        return self.below(odds.denominator) < odds.numerator

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[tuple[T, int]]) -> T:
        roll = self.below(sum(weight for _, weight in options))
        for option, weight in options:
            roll -= weight
            if roll < 0:
                return option
        raise ValueError("no option has any weight")
