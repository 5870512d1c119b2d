"""Where a queue stands against what the server has saved since the device left."""

from dataclasses import dataclass, field

from games.pokerpg.content.published import content_of
from games.pokerpg.engine.journey.entries import AdoptPack, CareerUpdate, Entry, TimePasses
from games.pokerpg.engine.journey.play import play
from games.pokerpg.engine.journey.state import Journey as State
from games.pokerpg.engine.journey.weekly.changes import BossNews
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import entry_in
from games.pokerpg.offline.messages import QueuedStep
from games.pokerpg.offline.replaying import move_in

#: Opening the journey brings these back, so a queue may take their place. Any other change from
#: outside, such as a trade, is as much a move as a command is.
REPEATABLE = (AdoptPack, BossNews, CareerUpdate, TimePasses)
LONGEST_TAIL = 500


@dataclass(frozen=True, slots=True)
class Tail:
    """The entries after a device's checkpoint, all of which its queue may replace."""

    entries: list[Entry] = field(default_factory=list)

    def events_from(self, state: State) -> list[object]:
        """What they made happen, to be taken back from the career."""
        events: list[object] = []
        for entry in self.entries:
            pack = entry.input.pack if isinstance(entry.input, AdoptPack) else state.pack
            try:
                played = play(state, entry, content_of(pack))
            except Refusal:
                # The rules have changed, and what the entry counted can no longer be known.
                break
            state = played.journey
            events += played.events
        return events


def tail_after(row: Journey, revision: int, first: QueuedStep | None) -> Tail | None:
    """None if the journey has moved on. A command whose reply was lost is no move.

    Revisions are never reused, so a checkpoint of a line that was replaced finds none of its own.
    """
    later = row.log.filter(revision__gte=revision).defer("beats").order_by("revision")
    rows = list(later[:LONGEST_TAIL])
    if not rows or (rows[0].revision, rows[-1].revision) != (revision, row.revision):
        return None
    entries = [entry_in(each) for each in rows[1:]]
    for stored, entry in zip(rows[1:], entries, strict=True):
        is_lost_reply = first and (stored.command_id, entry.input) == (first.id, move_in(first))
        if not is_lost_reply and not isinstance(entry.input, REPEATABLE):
            return None
    return Tail(entries)
