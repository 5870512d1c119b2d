"""Folds the events of one command into what they add to a career."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey import events


class Measure(StrEnum):
    """Stored by value. The subject is a species, whatever its form, unless noted."""

    SEEN = "seen"
    SEEN_SHINY = "seen_shiny"
    DEFEATED = "defeated"
    RECRUITED = "recruited"
    RECRUITED_SHINY = "recruited_shiny"
    EVOLVED_INTO = "evolved_into"
    #: The subject is the generation's number.
    GENERATION_WON = "generation_won"


class Mark(NamedTuple):
    measure: Measure
    subject: str


def fold(happened: Iterable[object]) -> Counter[Mark]:
    """Only ever adds, so the folds of any journeys can be summed in any order."""
    return Counter(mark for event in happened for mark in _marks(event))


def _marks(event: object) -> Iterator[Mark]:
    match event:
        case events.Met():
            yield from (_of_species(Measure.SEEN, each) for each in event.species)
            yield from (_of_species(Measure.SEEN_SHINY, each) for each in event.shinies)
        case events.KnockedOut():
            yield _of_species(Measure.DEFEATED, event.species)
        case events.Recruited():
            yield _of_species(Measure.RECRUITED, event.species)
            if event.is_shiny:
                yield _of_species(Measure.RECRUITED_SHINY, event.species)
        case events.Evolved():
            yield _of_species(Measure.EVOLVED_INTO, event.after)
        case events.WonGeneration():
            yield Mark(Measure.GENERATION_WON, str(event.generation))


def _of_species(measure: Measure, species_id: str) -> Mark:
    return Mark(measure, SPECIES[species_id].base)
