"""The kinds of fight. Another is a `Format` in a file of its own, and a line here."""

from games.pokerpg.engine.journey.lending.changes import Opponent
from games.pokerpg.engine.room.commands import RoomMode
from games.pokerpg.engine.room.modes.coop import Coop
from games.pokerpg.engine.room.modes.coop_boss import CoopBoss
from games.pokerpg.engine.room.modes.format import Format
from games.pokerpg.engine.room.modes.pvp import Pvp
from games.pokerpg.engine.room.modes.raid import Raid
from games.pokerpg.engine.room.state import Room

FORMATS: dict[RoomMode, Format] = {
    RoomMode.COOP: Coop(),
    RoomMode.PVP: Pvp(),
    RoomMode.RAID: Raid(),
}
_COOP_BOSS = CoopBoss()


def format_of(room: Room) -> Format:
    mode, opponent = room.settings.mode, room.settings.opponent
    return _COOP_BOSS if (mode, opponent) == (RoomMode.COOP, Opponent.BOSS) else FORMATS[mode]
