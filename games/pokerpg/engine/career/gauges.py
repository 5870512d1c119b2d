"""Works out what badges measure."""

from collections.abc import Iterable
from functools import cache

from games.pokerpg.engine.career.badges import TYPE_OF_GAUGE, Badge, Gauge
from games.pokerpg.engine.career.counters import Measure
from games.pokerpg.engine.career.elusive import is_absent
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.pursuits import (
    PrizeKind,
    Pursuit,
    elusive_found,
    gimmick_pursuits,
    species_pursuits,
)
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.species import SPECIES, Rarity, Species
from games.pokerpg.engine.journey.setup import Mode

LEGENDS = (Rarity.LEGENDARY, Rarity.MYTHICAL)


@cache
def national_dex() -> tuple[Species, ...]:
    defaults = (species for species in SPECIES.values() if species.id == species.base)
    return tuple(sorted(defaults, key=lambda species: species.number))


def read(ledger: Ledger, content: Content) -> dict[Gauge, int]:
    counted, found = ledger.in_earnest, elusive_found(ledger)
    # Evolving into a mission Pokémon is no way around its mission.
    seen = {species for species in ledger.known_species if not is_absent(species, found)}
    generations = {species.generation for species in national_dex()}
    unfinished = {species.generation for species in national_dex() if species.id not in seen}
    recruits = counted[Measure.RECRUITED]
    hardcore = ledger.career.get(Mode.HARDCORE, {})
    return {
        Gauge.KNOCKOUTS: counted[Measure.KNOCKOUTS].total(),
        Gauge.KNOCKOUTS_AS_ONE_SPECIES: max(counted[Measure.KNOCKOUTS_AS].values(), default=0),
        Gauge.DAMAGE: counted[Measure.DAMAGE].total(),
        Gauge.SPECIES_SEEN: len(seen),
        Gauge.GENERATIONS_SEEN: len(generations - unfinished),
        Gauge.SPECIES_UNLOCKED: _done(species_pursuits(ledger, content)),
        Gauge.RECRUITS: recruits.total(),
        Gauge.LEGENDARY_RECRUITS: sum(
            count for species, count in recruits.items() if SPECIES[species].rarity in LEGENDS
        ),
        Gauge.SHINY_RECRUITS: counted[Measure.RECRUITED_SHINY].total(),
        Gauge.EGGS_HATCHED: counted[Measure.HATCHED].total(),
        Gauge.HARDCORE_WINS: sum(
            count for mark, count in hardcore.items() if mark.measure is Measure.GENERATION_WON
        ),
        Gauge.ROGUELIKE_GENERATIONS: len(ledger.roguelike[Measure.GENERATION_WON]),
        Gauge.WINS_WITHOUT_CENTRE: counted[Measure.WON_WITHOUT_CENTRE].total(),
        Gauge.WINS_WITH_FULL_HOUSE: counted[Measure.WON_WITH_FULL_HOUSE].total(),
        Gauge.WINS_WITHOUT_RECRUITS: counted[Measure.WON_WITHOUT_RECRUITS].total(),
        Gauge.MOST_ALLIES_LOST: max(map(int, counted[Measure.ALLIES_LOST]), default=0),
        Gauge.TERAS: _done(gimmick_pursuits(ledger, PrizeKind.TERA)),
        Gauge.MEGAS: _done(gimmick_pursuits(ledger, PrizeKind.MEGA)),
        Gauge.SHINY_RAYQUAZAS: counted[Measure.RECRUITED_SHINY]["rayquaza"],
        Gauge.KNOCKOUTS_AS_RAYQUAZA: counted[Measure.KNOCKOUTS_AS]["rayquaza"],
        Gauge.BOSS_WINS: counted[Measure.BOSS_BEATEN].total(),
        **{gauge: counted[Measure.TYPE_FINISHED][each] for gauge, each in TYPE_OF_GAUGE.items()},
    }


def as_read_by(badge: Badge, readings: dict[Gauge, int], ledger: Ledger) -> dict[Gauge, int]:
    if badge.boss is None:
        return readings
    return readings | {Gauge.BOSS_WINS: ledger.in_earnest[Measure.BOSS_BEATEN][badge.boss]}


def _done(pursuits: Iterable[Pursuit]) -> int:
    return sum(pursuit.is_done for pursuit in pursuits)
