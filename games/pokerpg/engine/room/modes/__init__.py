"""The kinds of fight. Another is a `Format` in a file of its own, and a line here."""

from games.pokerpg.engine.room.commands import RoomMode
from games.pokerpg.engine.room.modes.coop import Coop
from games.pokerpg.engine.room.modes.format import Format
from games.pokerpg.engine.room.modes.pvp import Pvp
from games.pokerpg.engine.room.state import Room

FORMATS: dict[RoomMode, Format] = {RoomMode.COOP: Coop(), RoomMode.PVP: Pvp()}


def format_of(room: Room) -> Format:
    return FORMATS[room.settings.mode]
