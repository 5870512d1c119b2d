"""One member looking at a room."""

from games.pokerpg.engine.room.commands import RoomCommand
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.play import refusal_of
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.room import RoomOffer


class Viewer:
    def __init__(self, table: Table, seat: int) -> None:
        self.table = table
        self.room = table.room
        self.mode = format_of(table.room)
        self.me = table.room.member(seat)

    def offer(self, label: str, command: RoomCommand, warning: str | None = None) -> RoomOffer:
        return RoomOffer(label, command, refusal_of(self.table, self.me, command), warning)
