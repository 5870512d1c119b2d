"""Rebuilds a journey from its log alone."""

import json

from games.pokerpg.content.published import content_of
from games.pokerpg.engine.journey.entries import AdoptPack, Restored
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.state import Journey as State
from games.pokerpg.engine.offline.packing import unpack_journey
from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.storage import entry_in, origin_in


def replay(journey: Journey, until: int | None = None) -> State:
    """Equals the snapshot, or that of revision `until`, for an unpruned log of today's rules."""
    last = journey.revision if until is None else until
    rows = journey.log.filter(revision__lte=last).defer("beats").order_by("revision")
    log = rows.iterator()
    state = _outset(next(log))
    for entry in map(entry_in, log):
        if isinstance(entry.input, Restored):
            state = unpack_journey(entry.input.save)
            continue
        pack = entry.input.pack if isinstance(entry.input, AdoptPack) else state.pack
        play_in_place(state, entry, content_of(pack))
    return state


def _outset(first: LogEntry) -> State:
    """A copy of another journey has no origin of its own."""
    if restored := json.loads(first.entry).get("input"):
        return unpack_journey(restored["save"])
    origin = origin_in(first)
    return begin(origin, content_of(origin.pack)).journey
