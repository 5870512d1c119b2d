"""A step taken with no server. The device and the server both take it through here."""

from dataclasses import replace

from games.pokerpg.engine.codec import decode
from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.journey.entries import Entry, Moment, Origin, TimePasses
from games.pokerpg.engine.journey.setup import Setup
from games.pokerpg.engine.offline.packing import unpack

#: All that a device may queue.
Move = Command | TimePasses


def origin_from(seed: str, setup: Setup, moment: Moment) -> Origin:
    """A seed is a packed origin that lacks the player's choices. No journey predates its seed."""
    blank = decode(unpack(seed), Origin)
    start = Moment(max(blank.moment.now, moment.now), moment.hour)
    return replace(blank, setup=setup, moment=start)


def entry_for(move: Move, moment: Moment) -> Entry:
    """With no fresh entropy, the saved dice roll on."""
    return Entry(move, moment, entropy=None)
