"""A career's counters, summed over the modes that each reward counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from games.pokerpg.engine.career.counters import ACQUAINTANCE, Mark, Measure
from games.pokerpg.engine.journey.setup import Mode

#: Counters are kept apart by mode, as some rewards count one mode only.
Career = Mapping[Mode, Mapping[Mark, int]]


class Totals(defaultdict[Measure, Counter[str]]):
    """By measure and subject. What never happened reads as zero."""

    @classmethod
    def of(cls, career: Career, modes: Iterable[Mode]) -> "Totals":
        totals = cls(Counter)
        for mode in modes:
            for (measure, subject), count in career.get(mode, {}).items():
                totals[measure][subject] += count
        return totals


class Ledger:
    def __init__(self, career: Career) -> None:
        self.career = career

    @cached_property
    def anywhere(self) -> Totals:
        """For the Pokédex, the mission Pokémon and the savings."""
        return Totals.of(self.career, Mode)

    @cached_property
    def in_earnest(self) -> Totals:
        """For badges and gimmicks: Easy is practice."""
        return Totals.of(self.career, (mode for mode in Mode if mode is not Mode.EASY))

    @cached_property
    def roguelike(self) -> Totals:
        return Totals.of(self.career, [Mode.ROGUELIKE])

    @cached_property
    def known_species(self) -> frozenset[str]:
        return frozenset(species for each in ACQUAINTANCE for species in self.anywhere[each])
