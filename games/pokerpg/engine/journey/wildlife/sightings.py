"""How well the player knows each species, over the career and this journey together."""

from collections.abc import Mapping

from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.state import Journey

DEFEATS_TO_REVEAL = 10


def add_sightings(sightings: dict[str, int], counts: Mapping[Mark, int]) -> None:
    """A species that was faced has an entry: its defeats, up to those that reveal it."""
    for (measure, species), count in counts.items():
        if measure is Measure.SEEN:
            sightings.setdefault(species, 0)
        elif measure is Measure.DEFEATED:
            sightings[species] = min(DEFEATS_TO_REVEAL, sightings.get(species, 0) + count)


def is_seen(journey: Journey, species_id: str) -> bool:
    base = SPECIES[species_id].base
    return base in journey.sightings or base in journey.standing.sightings


def defeats(journey: Journey, species_id: str) -> int:
    base = SPECIES[species_id].base
    both = journey.sightings.get(base, 0) + journey.standing.sightings.get(base, 0)
    return min(DEFEATS_TO_REVEAL, both)


def is_revealed(journey: Journey, species_id: str) -> bool:
    return defeats(journey, species_id) == DEFEATS_TO_REVEAL
