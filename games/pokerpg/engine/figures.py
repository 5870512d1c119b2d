"""The figures that the dex lacks, and their estimate for when PokéAPI's are not imported."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from games.pokerpg.engine.dex.species import Rarity, Species
from games.pokerpg.engine.dex.stats import Stats


class Growth(StrEnum):
    ERRATIC = "erratic"
    FAST = "fast"
    MEDIUM_FAST = "medium_fast"
    MEDIUM_SLOW = "medium_slow"
    SLOW = "slow"
    FLUCTUATING = "fluctuating"


@dataclass(frozen=True, slots=True, kw_only=True)
class SpeciesFigures:
    capture_rate: int
    growth: Growth
    base_xp: int
    ev_yield: Stats
    hatch_cycles: int


@cache
def estimate_figures(species: Species) -> SpeciesFigures:
    stage = 3 if species.rarity is not Rarity.ORDINARY else len(species.lineage)
    best = species.stats.index(max(species.stats))
    return SpeciesFigures(
        capture_rate=(190, 75, 45)[stage - 1],
        growth=Growth.MEDIUM_FAST,
        base_xp=sum(species.stats) * (20, 35, 45)[stage - 1] // 100,
        ev_yield=Stats(*[stage if index == best else 0 for index in range(len(species.stats))]),
        hatch_cycles=20,
    )
