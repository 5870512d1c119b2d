"""Every write to a room.

Each holds the room's row for one transaction, and whatever it writes to journeys and careers is in
that same transaction. So a process may die at any point: a fight's rewards are stored together
with its end, or neither is.
"""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import NAMESPACE_URL, uuid5

from django.db import DatabaseError, IntegrityError, transaction

from accounts.models import Player
from accounts.rates import allows
from games.pokerpg.content.published import live_pack_number
from games.pokerpg.engine.dice import STATE_BITS
from games.pokerpg.engine.journey.lending.changes import GiveBack
from games.pokerpg.engine.room import play, seating
from games.pokerpg.engine.room.commands import RoomSettings
from games.pokerpg.engine.room.state import Room as State
from games.pokerpg.journeys.actions import engine_refusals
from games.pokerpg.journeys.decoded import Decoded
from games.pokerpg.journeys.messages import RefusalCode
from games.pokerpg.journeys.refusals import TOO_FAST, Refused
from games.pokerpg.rooms import refusals
from games.pokerpg.rooms.groups import announce
from games.pokerpg.rooms.invites.actions import drop_invite
from games.pokerpg.rooms.keeper import DatabaseKeeper
from games.pokerpg.rooms.messages import DoneMessage, RoomMessage, RoomRequest
from games.pokerpg.rooms.models import CODE_LENGTH, Lease, Loan, Room, Seat
from games.pokerpg.rooms.sitting import Sitting, clock, instant
from games.reports.actions import file_report
from games.reports.models import Game, Kind

logger = logging.getLogger(__name__)

_decoded = Decoded[State](most=256)

#: With no vowels, no code spells a word.
CODE_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
#: Three of a socket's heartbeats.
LEASE_SECONDS = 45
BY_HTTP = ""
REMEMBERED_COMMANDS = 40
REPORTED_LINES = 30


def open_room(player: Player, settings: RoomSettings) -> RoomMessage:
    with transaction.atomic(), engine_refusals():
        row = _claim_a_code()
        seed, pack = secrets.randbits(STATE_BITS), live_pack_number()
        state = play.open_room(row.code, settings, pack=pack, seed=seed, now=clock())
        return _sit_down(Sitting(row, state), player)


def join(player: Player, room_id: int) -> RoomMessage:
    with _sitting(room_id) as sitting:
        drop_invite(room_id, player)
        return _sit_down(sitting, player)


def perform(seat: Seat, request: RoomRequest) -> DoneMessage:
    pace(seat)
    with _sitting(seat.room_id) as sitting:
        sitting.require(seat.pk)
        row, mark = sitting.row, f"{seat.pk}:{request.id.hex}"
        recent = row.recent_commands.split()
        if mark not in recent:
            play.perform(sitting.table, seat.pk, request.command)
            row.recent_commands = " ".join([*recent, mark][-REMEMBERED_COMMANDS:])
            sitting.commit()
            # A room that has emptied is deleted, and so has no key.
            if row.pk:
                _decoded.keep(row.pk, row.snapshot, sitting.state)
    return DoneMessage(id=request.id)


def pace(seat: Seat) -> None:
    if not allows("room_request", seat.pk):
        raise Refused(RefusalCode.TOO_FAST, TOO_FAST)


def attend(seat: Seat, holder: str) -> None:
    """A connection says that it is still there."""
    now = clock()
    lease = Lease.objects.filter(seat=seat, holder=holder, expires_at__gt=instant(now))
    if lease.update(expires_at=instant(now + LEASE_SECONDS)):
        return
    with _sitting(seat.room_id) as sitting:
        sitting.require(seat.pk)
        _grant_lease(seat, holder)
        _call_the_roll(sitting)


def hang_up(seat: Seat, holder: str) -> None:
    """The next sweep tells the others: a server that is stopping could not, and would wait."""
    Lease.objects.filter(seat=seat, holder=holder).delete()
    Room.objects.filter(pk=seat.room_id).update(due_at=instant(clock()))


@transaction.atomic
def tend(room_id: int) -> None:
    """Does what the clock and the leases call for. Doing it twice is harmless."""
    if row := Room.objects.select_for_update().filter(pk=room_id).first():
        _call_the_roll(Sitting(row))


def sweep() -> None:
    """Tends every room that is due, and gives back the journeys of rooms that are gone."""
    due = Room.objects.filter(due_at__lte=instant(clock())).order_by("due_at")
    for room_id in list(due.values_list("pk", flat=True)):
        try:
            tend(room_id)
        except DatabaseError:
            logger.exception("Room %s will be tended on the next sweep", room_id)
        except Exception:
            # Left standing, it would hold its journeys for ever.
            logger.exception("Room %s cannot go on, and is closed", room_id)
            close(room_id)
    for journey_id in list(Loan.objects.filter(room=None).values_list("journey_id", flat=True)):
        try:
            _give_back(str(journey_id))
        except Exception:
            logger.exception("Journey %s could not be given back", journey_id)


@transaction.atomic
def close(room_id: int) -> None:
    """A fight under way counts for nothing. The next sweep gives the journeys back."""
    if row := Room.objects.select_for_update().filter(pk=room_id).first():
        announce(row.pk, row.revision + 1, {})
        row.delete()


def report(seat: Seat, accused_seat: int, reason: str) -> None:
    """Files the chat as the server has it, so that the evidence cannot be made up."""
    sitting = Sitting(seat.room)
    sitting.require(seat.pk)
    accused = sitting.seats.get(accused_seat)
    if accused is None or accused == seat:
        raise refusals.illegal(refusals.NOBODY_THERE)
    said = [remark for remark in sitting.state.chat if remark.seat is not None][-REPORTED_LINES:]
    latest = max((remark.id for remark in said if remark.seat == accused_seat), default=0)
    file_report(
        seat.player,
        game=Game.POKERPG,
        kind=Kind.ABUSE,
        title=refusals.REPORT_TITLE.format(name=accused.player.name, code=seat.room.code),
        description=reason,
        accused=accused.player,
        details=[(refusals.REPORT_ROOM, seat.room.code), *((r.name, r.text) for r in said)],
        client_id=uuid5(NAMESPACE_URL, f"room:{seat.pk}:{accused_seat}:{latest}:{reason}"),
    )


@contextmanager
def _sitting(room_id: int) -> Iterator[Sitting]:
    with transaction.atomic(), engine_refusals():
        try:
            row = Room.objects.select_for_update().get(pk=room_id)
        except Room.DoesNotExist:
            raise refusals.not_seated() from None
        yield Sitting(row, _decoded.take(room_id, row.snapshot))


def _claim_a_code() -> Room:
    while True:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        try:
            with transaction.atomic():
                return Room.objects.create(code=code, due_at=instant(clock() + LEASE_SECONDS))
        except IntegrityError:
            continue


def _sit_down(sitting: Sitting, player: Player) -> RoomMessage:
    seat, _ = Seat.objects.get_or_create(room=sitting.row, player=player)
    if seat.is_banned:
        raise refusals.banned()
    if sitting.state.find(seat.pk) is None:
        sitting.seats[seat.pk] = seat
        seating.seat(sitting.table, seat.pk, player.name)
        _grant_lease(seat, BY_HTTP)
        sitting.commit()
    return sitting.whole(seat.pk)


def _grant_lease(seat: Seat, holder: str) -> None:
    """A socket's lease takes over from the one that joining gave."""
    Lease.objects.filter(seat=seat, holder__in=(holder, BY_HTTP)).delete()
    Lease.objects.create(seat=seat, holder=holder, expires_at=instant(clock() + LEASE_SECONDS))


def _call_the_roll(sitting: Sitting) -> None:
    table, row = sitting.table, sitting.row
    leases = Lease.objects.filter(seat__room=row, expires_at__gt=instant(table.now))
    before = play.dump(sitting.state)
    seating.forget_all_but(table, sitting.seats)
    seating.take_attendance(table, set(leases.values_list("seat_id", flat=True)))
    seating.pass_time(table)
    row.due_at = sitting.next_due
    if play.dump(sitting.state) == before:
        row.save(update_fields=["due_at"])
    else:
        sitting.commit()


@transaction.atomic
def _give_back(journey_id: str) -> None:
    keeper = DatabaseKeeper(None, {})
    # Reading holds the journey's row, so a second sweeper then finds the loan gone.
    if keeper.read(journey_id) and Loan.objects.filter(journey_id=journey_id, room=None).exists():
        keeper.write(journey_id, GiveBack())
