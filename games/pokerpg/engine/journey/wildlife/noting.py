"""Writes what an entry's events taught into the journey's own Pokédex."""

from games.pokerpg.engine.career.counters import Measure, fold
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.wildlife.events import Revealed
from games.pokerpg.engine.journey.wildlife.sightings import add_sightings, is_revealed
from games.pokerpg.engine.narration.journey import wildlife as _story  # noqa: F401 (registers)


def note_sightings(game: Game) -> None:
    journey, counts = game.journey, fold(game.events)
    defeated = [mark.subject for mark in counts if mark.measure is Measure.DEFEATED]
    hidden = [species for species in defeated if not is_revealed(journey, species)]
    add_sightings(journey.sightings, counts)
    for species in hidden:
        if is_revealed(journey, species) and not journey.result:
            game.emit(Revealed(species))
