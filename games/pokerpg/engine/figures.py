"""The figures that the dex lacks, and their estimate for when PokéAPI's are not imported."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from games.pokerpg.engine.dex.species import SPECIES, Rarity, Species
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


#: The values that a figure may take. The yield's range is for each stat.
FIGURE_RANGES = {
    "capture_rate": range(1, 256),
    "base_xp": range(1, 1001),
    "ev_yield": range(4),
    "hatch_cycles": range(256),
}

STARTER_ABILITIES = frozenset({"overgrow", "blaze", "torrent"})
#: A line that ends at this stat total or above is slow to raise and hard to find.
MIGHTY_TOTAL = 600
#: A three-stage line that ends below this is the kind that fills the first routes.
FRAIL_TOTAL = 420


@dataclass(frozen=True, slots=True)
class _Place:
    """Where a species stands in its evolution line."""

    stage: int
    stages: int
    #: The stat total of the line's strongest last stage.
    peak: int
    is_starter: bool

    @property
    def is_last(self) -> bool:
        return self.stage == self.stages


@cache
def estimate_figures(species: Species) -> SpeciesFigures:
    """Rules of thumb from stage, stats and rarity. docs/content.md gives their measured error."""
    # Battle forms have no line of their own, and keep most figures of the base form.
    in_line = SPECIES[species.base] if species.battle_form_of else species
    place = _place_of(in_line)
    rank = 3 if species.is_mega else _rank(in_line, place)
    return SpeciesFigures(
        capture_rate=_capture_rate(in_line, place),
        growth=_growth(in_line, place),
        base_xp=(sum(species.stats) * (20, 35, 45)[rank - 1] + 50) // 100,
        ev_yield=_ev_yield(species.stats, rank),
        hatch_cycles=_hatch_cycles(in_line, place),
    )


def _last_stages(species: Species) -> list[Species]:
    later = [last for step in species.evolutions for last in _last_stages(SPECIES[step.into])]
    return later or [species]


def _place_of(species: Species) -> _Place:
    ends = _last_stages(species)
    stages = max(len(end.lineage) for end in ends)
    return _Place(
        stage=len(species.lineage),
        stages=stages,
        peak=max(sum(end.stats) for end in ends),
        is_starter=stages == 3 and species.abilities[0] in STARTER_ABILITIES,
    )


def _rank(species: Species, place: _Place) -> int:
    """1 to 3: the EV points that it yields, which also set its share of XP."""
    if not place.is_last:
        return place.stage
    return 3 if species.rarity is not Rarity.ORDINARY else max(place.stage, 2)


def _capture_rate(species: Species, place: _Place) -> int:
    if species.rarity in (Rarity.LEGENDARY, Rarity.MYTHICAL):
        return 3
    if species.rarity is Rarity.PARADOX:
        return 30
    if place.is_starter or place.peak >= MIGHTY_TOTAL or place.stage == 3:
        return 45
    total = sum(species.stats)
    if place.is_last:
        return 45 if total >= 500 else 60 if total >= 470 else 75 if total >= 420 else 120
    if place.stage == 2:
        return 120 if total < 410 else 75
    return 255 if total < 280 else 190 if total < 345 else 120


def _growth(species: Species, place: _Place) -> Growth:
    if place.is_starter:
        return Growth.MEDIUM_SLOW
    if species.rarity is not Rarity.ORDINARY or place.peak >= 540:
        return Growth.SLOW
    if place.stages == 3 and place.peak >= FRAIL_TOTAL:
        return Growth.MEDIUM_SLOW
    return Growth.MEDIUM_FAST


def _ev_yield(stats: Stats, points: int) -> Stats:
    """Each point goes to the best stat, and stats that tie for best take turns."""
    best = [index for index, value in enumerate(stats) if value == max(stats)]
    given = [best[point % len(best)] for point in range(points)]
    return Stats(*(given.count(index) for index in range(len(stats))))


def _hatch_cycles(species: Species, place: _Place) -> int:
    if species.rarity is not Rarity.ORDINARY:
        return 50 if species.rarity is Rarity.PARADOX else 120
    if place.peak >= MIGHTY_TOTAL:
        return 40
    return 15 if place.stages > 1 and place.peak < FRAIL_TOTAL else 20
