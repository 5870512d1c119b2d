"""How far a career is from each species and each gimmick."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from games.pokerpg.engine.battle.gimmicks.mega import mega_forms
from games.pokerpg.engine.career.counters import Measure
from games.pokerpg.engine.career.elusive import ELUSIVE, is_absent
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.empowered import POWERS
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.creation import playable_species
from games.pokerpg.engine.journey.setup import Standing

DEFEATS_TO_UNLOCK = 10
FRIENDSHIPS_TO_UNLOCK = 5
EVOLUTIONS_TO_UNLOCK_MIDDLE = 5
EVOLUTIONS_TO_UNLOCK_FINAL = 10


class PrizeKind(StrEnum):
    """Stored by value."""

    BADGE = auto()
    SPECIES = auto()
    ELUSIVE = auto()
    MEGA = auto()
    TERA = auto()
    Z_MOVE = auto()
    Z_TYPE = auto()
    GIGANTAMAX = auto()
    BATTLE_BOND = auto()


class Prize(NamedTuple):
    kind: PrizeKind
    #: The id of a badge, a species, a type or a move.
    subject: str


@dataclass(frozen=True, slots=True)
class Pursuit:
    prize: Prize
    measure: Measure
    value: int
    target: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.value, self.target)

    @property
    def is_done(self) -> bool:
        return self.value >= self.target


GIMMICK_GOALS = {
    PrizeKind.MEGA: (Measure.KNOCKOUTS_AS, 1000),
    PrizeKind.TERA: (Measure.TYPE_FINISHED, 200),
    PrizeKind.Z_MOVE: (Measure.FINISHED_WITH_MOVE, 250),
    PrizeKind.Z_TYPE: (Measure.FINISHED_WITH_TYPE, 500),
    PrizeKind.GIGANTAMAX: (Measure.VETERAN_AS, 25),
    PrizeKind.BATTLE_BOND: (Measure.KNOCKOUTS_AS, 1000),
}


def gimmick_pursuits(ledger: Ledger, kind: PrizeKind) -> Iterator[Pursuit]:
    """Those that have begun."""
    measure, target = GIMMICK_GOALS[kind]
    for subject, value in ledger.in_earnest[measure].items():
        if _suits(kind, subject):
            yield Pursuit(Prize(kind, subject), measure, value, target)


def _suits(kind: PrizeKind, subject: str) -> bool:
    match kind:
        case PrizeKind.MEGA:
            return bool(mega_forms(subject))
        case PrizeKind.Z_MOVE:
            return subject in POWERS
        case PrizeKind.BATTLE_BOND:
            return subject == "greninja"
    return True


def elusive_pursuits(ledger: Ledger) -> list[Pursuit]:
    anywhere = ledger.anywhere
    progress = {
        "gholdengo": (Measure.WEALTH, anywhere[Measure.WEALTH].total()),
        "spiritomb": (Measure.KNOCKOUTS, anywhere[Measure.KNOCKOUTS].total()),
        "melmetal": (Measure.TYPE_FINISHED, anywhere[Measure.TYPE_FINISHED][Type.STEEL]),
        "shedinja": (Measure.HATCHED, anywhere[Measure.HATCHED].total()),
        "arceus": (Measure.GENERATION_WON, len(ledger.roguelike[Measure.GENERATION_WON])),
    }
    return [
        Pursuit(Prize(PrizeKind.ELUSIVE, species), *progress[species], target)
        for species, target in ELUSIVE.items()
    ]


def elusive_found(ledger: Ledger) -> list[str]:
    return [each.prize.subject for each in elusive_pursuits(ledger) if each.is_done]


def species_pursuits(ledger: Ledger, content: Content) -> list[Pursuit]:
    """For each species that is not a starter anyway, the way that is furthest along."""
    starters, found = set(playable_species(content, Standing())), elusive_found(ledger)
    best: dict[str, Pursuit] = {}
    for measure in (Measure.DEFEATED, Measure.RECRUITED, Measure.EVOLVED_INTO):
        for species, value in ledger.roguelike[measure].items():
            if species in starters or is_absent(species, found):
                continue
            prize = Prize(PrizeKind.SPECIES, species)
            way = Pursuit(prize, measure, value, _unlock_target(measure, species))
            if species not in best or way.share > best[species].share:
                best[species] = way
    for boss in content.bosses:
        species = SPECIES[boss.species].base
        if (wins := ledger.anywhere[Measure.BOSS_BEATEN][boss.id]) and species not in starters:
            best[species] = Pursuit(Prize(PrizeKind.SPECIES, species), Measure.BOSS_BEATEN, wins, 1)
    return list(best.values())


def _unlock_target(measure: Measure, species: str) -> int:
    if measure is Measure.EVOLVED_INTO:
        is_middle = bool(SPECIES[species].evolutions)
        return EVOLUTIONS_TO_UNLOCK_MIDDLE if is_middle else EVOLUTIONS_TO_UNLOCK_FINAL
    return DEFEATS_TO_UNLOCK if measure is Measure.DEFEATED else FRIENDSHIPS_TO_UNLOCK
