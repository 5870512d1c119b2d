"""Whether a child can always make the next jump under a tuning. Needs no Django.

These are the closed forms of the browser's simulation, and the tests play the one against the
other. Distances are those of the widest screen: a narrower one shrinks them all alike.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from pathlib import Path

from games.pulo_da_conta import texts

_SHARED: dict[str, int] = json.loads(Path(__file__).with_name("fairness.json").read_text())
STEP = 1 / _SHARED["steps_per_second"]
REACTION = _SHARED["reaction_steps"] * STEP
#: How early or late a child lets go of a key, with the half step that the simulation rounds off.
SLIP = (_SHARED["slip_steps"] + 0.5) * STEP
FARTHEST = _SHARED["farthest"]
_HALF_BAR = _SHARED["platform_width"] / 2
#: How far from a platform's middle is still on it, and clear of the platform above.
LEEWAY = min(_HALF_BAR, _SHARED["nearest"] - _HALF_BAR - _SHARED["edge_margin"])
#: A jump visibly clears the second row and visibly misses the third.
CLEARANCE = 12
#: Three digits fit on a platform, and so does 30 × 30.
LARGEST_TERM, LARGEST_FACTOR = 99, 30

BOUNDS = {
    "points": (1, 1000),
    "streak_bonus": (0, 1000),
    "row_spacing": (90, 140),
    "jump_height": (100, 500),
    "gravity": (300, 3000),
    "top_speed": (100, 900),
    "acceleration": (300, 9000),
    "braking": (300, 9000),
}


@dataclass(frozen=True)
class Flaw:
    field: str
    message: str


@dataclass(frozen=True, kw_only=True)
class Settings:
    points: int
    streak_bonus: int
    row_spacing: int
    jump_height: int
    gravity: int
    top_speed: int
    acceleration: int
    braking: int

    @property
    def seconds_in_air(self) -> float:
        """Until the creature comes down on the second row, which is the first that it meets."""
        drop = self.jump_height - 2 * self.row_spacing
        return sqrt(2 * self.jump_height / self.gravity) + sqrt(2 * drop / self.gravity)

    @property
    def overshoot(self) -> float:
        """The most that a slip moves the spot where the creature stops."""
        return self.top_speed * (1 + self.acceleration / self.braking) * SLIP

    def seconds_to_cross(self, distance: float) -> float:
        """From rest to rest."""
        ramps = (1 / self.acceleration + 1 / self.braking) / 2
        peak = min(self.top_speed, sqrt(distance / ramps))
        return distance / peak + peak * ramps

    def flaws(self) -> list[Flaw]:
        # Each check's arithmetic makes sense only once the one before has passed.
        return [*self._out_of_bounds()] or [*self._bad_height()] or [*self._bad_steering()]

    def _out_of_bounds(self) -> Iterator[Flaw]:
        for field, (low, high) in BOUNDS.items():
            if not low <= getattr(self, field) <= high:
                yield Flaw(field, texts.OUT_OF_BOUNDS.format(low=low, high=high))

    def _bad_height(self) -> Iterator[Flaw]:
        low, high = 2 * self.row_spacing + CLEARANCE, 3 * self.row_spacing - CLEARANCE
        if not low <= self.jump_height <= high:
            yield Flaw("jump_height", texts.BAD_HEIGHT.format(low=low, high=high))

    def _bad_steering(self) -> Iterator[Flaw]:
        if self.overshoot > LEEWAY:
            yield Flaw("braking", texts.SLIPPERY.format(miss=self.overshoot, leeway=LEEWAY))
            return
        needed = REACTION + SLIP + self.seconds_to_cross(FARTHEST + self.overshoot)
        if needed > self.seconds_in_air:
            message = texts.TOO_SLOW.format(needed=1000 * needed, has=1000 * self.seconds_in_air)
            yield Flaw("top_speed", message)


@dataclass(frozen=True, kw_only=True)
class Numbers:
    """What an operation draws from by default, and the most that a menu or a link may ask for."""

    low: int
    high: int
    limit: int

    def flaws(self, operation: str) -> list[Flaw]:
        largest = LARGEST_TERM if operation in ("addition", "subtraction") else LARGEST_FACTOR
        if self.low < 1:
            return [Flaw("low", texts.NOT_POSITIVE)]
        if self.high <= self.low:
            return [Flaw("high", texts.NO_VARIETY)]
        if not self.high <= self.limit <= largest:
            return [Flaw("limit", texts.OUT_OF_BOUNDS.format(low=self.high, high=largest))]
        return []
