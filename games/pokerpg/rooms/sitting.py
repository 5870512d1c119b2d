"""A room's row, opened for the engine and written back."""

import json
import secrets
import time
from datetime import UTC, datetime

from accounts.cards import card_of
from games.pokerpg.content.published import content_of
from games.pokerpg.engine.codec import encode
from games.pokerpg.engine.dice import STATE_BITS
from games.pokerpg.engine.room import limits, play, seating
from games.pokerpg.engine.room.state import Room as State
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.room.viewing.ring import ring_view
from games.pokerpg.engine.room.viewing.room import listing, room_view
from games.pokerpg.engine.views.room import Listing
from games.pokerpg.journeys import wire
from games.pokerpg.rooms import refusals
from games.pokerpg.rooms.groups import announce
from games.pokerpg.rooms.keeper import DatabaseKeeper
from games.pokerpg.rooms.messages import RoomMessage, SeatCard
from games.pokerpg.rooms.models import Room, Seat

#: The longest that a room goes unchecked for leases that ran out, in seconds.
ROLL_CALL_SECONDS = 30
_CHANGING = ("snapshot", "revision", "recent_commands", "listing", "is_listed", "due_at")


def clock() -> int:
    return int(time.time())


def instant(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


class Sitting:
    """To change the room, open it in a transaction that holds its row."""

    def __init__(self, row: Room, state: State | None = None) -> None:
        self.row = row
        self.seats = {seat.pk: seat for seat in row.seats.select_related("player")}
        self.state = state = state or play.load(json.loads(row.snapshot))
        state.dice.stir(secrets.randbits(STATE_BITS))
        self.table = Table(
            state, content_of(state.pack), DatabaseKeeper(row.pk, self.seats), clock()
        )

    def require(self, seat_id: int) -> Seat:
        seat = self.seats.get(seat_id)
        if seat and seat.is_banned:
            raise refusals.banned()
        if seat is None or self.state.find(seat_id) is None:
            raise refusals.not_seated()
        return seat

    def whole(self, seat: int) -> RoomMessage:
        """All that somebody needs who has just arrived, or has missed something."""
        return RoomMessage(
            revision=self.row.revision,
            view=room_view(self.table, seat),
            cards=self._cards(),
            beats=[],
            ring=ring_view(self.table, seat),
            log=self.state.logs.get(self.state.audience_of(seat), []),
        )

    def commit(self) -> None:
        """Stores the next revision and tells the members. A room with none is deleted."""
        row, state = self.row, self.state
        row.revision += 1
        # A state that cannot be shown must fail here, before it replaces one that can.
        cards = self._cards()
        texts = {str(each.seat): wire.write(self._news(each.seat, cards)) for each in state.members}
        announce(row.pk, row.revision, texts)
        if not state.members:
            row.delete()
            return
        for seat in self.seats.values():
            is_taken = state.find(seat.pk) is not None
            if seat.is_taken != is_taken:
                seat.is_taken, seat.is_banned = is_taken, seat.pk in self.table.banned
                Seat.objects.filter(pk=seat.pk).update(is_taken=is_taken, is_banned=seat.is_banned)
        row.snapshot = json.dumps(play.dump(state), ensure_ascii=False, separators=(",", ":"))
        row.listing = json.dumps(encode(listing(state), Listing))
        is_attended = any(each.away_since is None for each in state.members)
        has_a_seat = len(state.members) < limits.SEATS
        row.is_listed = state.settings.is_public and has_a_seat and is_attended
        # A roll call that is already set stands, however busy the room is.
        row.due_at = min(row.due_at, self.next_due)
        row.save(update_fields=_CHANGING)

    @property
    def next_due(self) -> datetime:
        now = self.table.now
        return instant(min(seating.next_due(self.state, now), now + ROLL_CALL_SECONDS))

    def _news(self, seat: int, cards: list[SeatCard]) -> RoomMessage:
        table = self.table
        return RoomMessage(
            revision=self.row.revision,
            view=room_view(table, seat),
            cards=cards,
            beats=table.beats.get(seat, []),
            ring=ring_view(table, seat) if table.has_battle_changed else None,
            log=None,
        )

    def _cards(self) -> list[SeatCard]:
        seats = (self.seats.get(member.seat) for member in self.state.members)
        return [SeatCard(seat.pk, card_of(seat.player)) for seat in seats if seat]
