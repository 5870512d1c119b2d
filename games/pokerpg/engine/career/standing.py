"""What a new journey copies from the career's counters."""

from collections.abc import Mapping

from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.journey.wildlife.sightings import add_sightings

#: Counters are kept apart by mode, as some rewards count one mode only.
Career = Mapping[Mode, Mapping[Mark, int]]


def standing_from(career: Career) -> Standing:
    sightings: dict[str, int] = {}
    for counts in career.values():
        add_sightings(sightings, counts)
    roguelike = career.get(Mode.ROGUELIKE, {})
    won = [int(mark.subject) for mark in roguelike if mark.measure is Measure.GENERATION_WON]
    return Standing(generations_open=max(won, default=0) + 1, sightings=sightings)
