"""Folds the events of one command into what they add to a career."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.nest.events import Hatched
from games.pokerpg.engine.pokemon import Pokemon


class Measure(StrEnum):
    """Stored by value."""

    # The subject is a species, whatever its form.
    SEEN = "seen"
    SEEN_SHINY = "seen_shiny"
    DEFEATED = "defeated"
    RECRUITED = "recruited"
    RECRUITED_SHINY = "recruited_shiny"
    EVOLVED_INTO = "evolved_into"
    #: By evolution or trade. It lights the shiny Pokédex, but is no new shiny found.
    OWNED_SHINY = "owned_shiny"
    HATCHED = "hatched"
    STARTED_AS = "started_as"
    #: The whole party's, under the species that the player was.
    KNOCKOUTS_AS = "knockouts_as"
    #: Journeys in which the player, as that species, was at the veteran's level.
    VETERAN_AS = "veteran_as"

    # Of the player's own finishing blows: the foe's types, the move, and the move's type.
    TYPE_FINISHED = "type_finished"
    FINISHED_WITH_MOVE = "finished_with_move"
    FINISHED_WITH_TYPE = "finished_with_type"

    #: The subject is the generation's number.
    GENERATION_WON = "generation_won"
    #: Journeys that lost this many allies, which is how a maximum is kept by adding.
    ALLIES_LOST = "allies_lost"

    #: The subject is a weekly boss's id.
    BOSS_BEATEN = "boss_beaten"

    # No subject.
    KNOCKOUTS = "knockouts"
    DAMAGE = "damage"
    #: The sum of every journey's highest balance.
    WEALTH = "wealth"
    SAVINGS = "savings"
    SAVINGS_SPENT = "savings_spent"
    WON_WITHOUT_CENTRE = "won_without_centre"
    WON_WITH_FULL_HOUSE = "won_with_full_house"
    WON_WITHOUT_RECRUITS = "won_without_recruits"


#: Any of these puts a species in the Pokédex.
ACQUAINTANCE = (Measure.SEEN, Measure.EVOLVED_INTO, Measure.HATCHED, Measure.STARTED_AS)


class Mark(NamedTuple):
    measure: Measure
    subject: str = ""


@dataclass(frozen=True, slots=True)
class Deed(events.JourneyEvent):
    """Something to count that no other event says on its own. It is never narrated."""

    measure: Measure
    subject: str = ""
    amount: int = 1


def sighting_of(pokemon: Pokemon) -> list[Deed]:
    measures = (Measure.SEEN, Measure.SEEN_SHINY) if pokemon.is_shiny else (Measure.SEEN,)
    return [Deed(measure, pokemon.species.base) for measure in measures]


def fold(happened: Iterable[object]) -> Counter[Mark]:
    """Only ever adds, so the folds of any journeys can be summed in any order."""
    counts: Counter[Mark] = Counter()
    for event in happened:
        if isinstance(event, Deed):
            counts[Mark(event.measure, event.subject)] += event.amount
        elif isinstance(event, events.JourneyEvent):
            counts.update(_marks(event))
    return counts


def _marks(event: events.JourneyEvent) -> Iterator[Mark]:
    match event:
        case events.Met():
            fielded = event.species[: len(event.species) - event.reserves]
            yield from (_of_species(Measure.SEEN, each) for each in fielded)
            yield from (_of_species(Measure.SEEN_SHINY, each) for each in event.shinies)
        case events.KnockedOut():
            yield Mark(Measure.KNOCKOUTS)
            yield _of_species(Measure.DEFEATED, event.species)
        case events.Recruited():
            yield _of_species(Measure.RECRUITED, event.species)
            if event.is_shiny:
                yield _of_species(Measure.RECRUITED_SHINY, event.species)
        case events.Evolved():
            yield _of_species(Measure.EVOLVED_INTO, event.after)
        case Hatched():
            yield _of_species(Measure.HATCHED, event.species)
            if event.is_shiny:
                yield _of_species(Measure.SEEN_SHINY, event.species)
        case events.WonGeneration():
            yield Mark(Measure.GENERATION_WON, str(event.generation))


def _of_species(measure: Measure, species_id: str) -> Mark:
    return Mark(measure, SPECIES[species_id].base)
