"""The species that are missing from the world until a career fulfils their mission."""

from collections.abc import Collection

from games.pokerpg.engine.dex.species import SPECIES

#: Each one's target. `pursuits.elusive_pursuits` says what it counts.
ELUSIVE = {
    "gholdengo": 100_000_000,
    "spiritomb": 180_000,
    "melmetal": 50_000,
    "shedinja": 100,
    "arceus": 9,
}


def is_absent(species_id: str, found: Collection[str] = ()) -> bool:
    base = SPECIES[species_id].base if species_id in SPECIES else species_id
    return base in ELUSIVE and base not in found
