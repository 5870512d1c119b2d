"""An egg, and how far it is from hatching."""

from dataclasses import dataclass

from games.pokerpg.engine.figures import SpeciesFigures
from games.pokerpg.engine.pokemon import Pokemon

NEST_SIZE = 3
SECONDS_PER_STEP = 60
STEPS_PER_CYCLE = 5
FEWEST_STEPS = 100
MOST_STEPS = 400


@dataclass(slots=True, kw_only=True)
class Egg:
    #: Settled when the egg is laid, and in no view until it hatches.
    baby: Pokemon
    laid_at: int
    steps_needed: int
    steps_walked: int = 0

    @property
    def ready_at(self) -> int:
        """If nobody takes another step."""
        return self.laid_at + SECONDS_PER_STEP * (self.steps_needed - self.steps_walked)

    def steps_left(self, now: int) -> int:
        by_clock = (now - self.laid_at) // SECONDS_PER_STEP
        return max(0, self.steps_needed - self.steps_walked - by_clock)


def steps_to_hatch(figures: SpeciesFigures) -> int:
    return min(MOST_STEPS, max(FEWEST_STEPS, STEPS_PER_CYCLE * figures.hatch_cycles))


@dataclass(frozen=True, slots=True)
class Newborn:
    """A hatchling that the player has yet to be shown."""

    species: str
    is_shiny: bool
    is_in_party: bool
