"""Rebuilds a journey from its log alone."""

from games.pokerpg.content.published import content_of
from games.pokerpg.engine.journey.entries import AdoptPack
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.state import Journey as State
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import entry_in, origin_in


def replay(journey: Journey, until: int | None = None) -> State:
    """Equals the snapshot, or that of revision `until`, if the log has today's rules version."""
    last = journey.revision if until is None else until
    rows = journey.log.filter(revision__lte=last).defer("beats").order_by("revision")
    log = rows.iterator()
    origin = origin_in(next(log))
    state = begin(origin, content_of(origin.pack)).journey
    for entry in map(entry_in, log):
        pack = entry.input.pack if isinstance(entry.input, AdoptPack) else state.pack
        play_in_place(state, entry, content_of(pack))
    return state
