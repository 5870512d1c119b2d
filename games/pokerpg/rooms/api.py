"""The rooms' routes. A room's socket speaks the same messages."""

from http import HTTPStatus
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from accounts.players import ensure_player, existing_player, player_of
from accounts.rates import address_of, allows, is_spent, throttle
from games.pokerpg.engine.room.commands import RoomMode, RoomSettings
from games.pokerpg.journeys import wire
from games.pokerpg.journeys.api import MISSING, NO_CSRF_TOKEN, REFUSED
from games.pokerpg.journeys.messages import RefusalCode, RefusedMessage
from games.pokerpg.journeys.refusals import Refused
from games.pokerpg.journeys.strict_body import STRICT_BODY
from games.pokerpg.rooms import actions, queries, refusals
from games.pokerpg.rooms.invites import actions as invites
from games.pokerpg.rooms.invites.queries import invitations_for
from games.pokerpg.rooms.messages import (
    Belongings,
    DoneMessage,
    Invitations,
    RoomDirectory,
    RoomMessage,
    RoomRequest,
)

router = Router(tags=["PokéRPG: rooms"])

FAULTS = {**MISSING, **REFUSED, 429: RefusedMessage}


class OpenRoomRequest(Schema):
    mode: RoomMode


class InviteRequest(Schema):
    friend_code: str = Field(max_length=40)


class RoomReport(Schema):
    seat: int
    reason: str = Field(max_length=1000)


@router.get("", response=RoomDirectory)
def list_rooms(request: HttpRequest) -> HttpResponse:
    return wire.respond(queries.directory_for(player_of(request)))


@router.post("", response={200: RoomMessage, **FAULTS})
def open_room(request: HttpRequest, body: OpenRoomRequest) -> HttpResponse:
    player = ensure_player(request)
    throttle(request, "room_opening", player.pk)
    return wire.respond(actions.open_room(player, RoomSettings(mode=body.mode)))


@router.get("/belongings", response=Belongings)
def list_belongings(request: HttpRequest) -> HttpResponse:
    """What the player could bring into a room."""
    return wire.respond(queries.belongings_of(player_of(request)))


@router.get("/invitations", response=Invitations)
def list_invitations(request: HttpRequest) -> HttpResponse:
    """Also what the socket at `/ws/pokerpg/invitations/` sends whenever they change."""
    return wire.respond(invitations_for(player_of(request)))


@router.put("/{room}/seat", response={200: RoomMessage, **FAULTS})
def join_room(request: HttpRequest, room: str) -> HttpResponse:
    """After too many wrong codes a right one is refused too, or guessing would still pay."""
    player, found = player_of(request), queries.room_with_code(room)
    is_known = player is not None and found.filter(seats__player=player).exists()
    if not is_known and is_spent("room_guess", address=address_of(request)):
        raise Refused(RefusalCode.TOO_FAST, refusals.TOO_MANY_GUESSES)
    room_id = found.values_list("pk", flat=True).first()
    if room_id is None:
        allows("room_guess", address=address_of(request))
        raise Refused(RefusalCode.NOT_FOUND, refusals.NO_ROOM)
    player = ensure_player(request)
    throttle(request, "room_joining", player.pk)
    return wire.respond(actions.join(player, room_id))


@router.get("/{room}", response={200: RoomMessage, **MISSING})
def read_room(request: HttpRequest, room: str) -> HttpResponse:
    return wire.respond(queries.room_for(queries.seat_in(player_of(request), room)))


@router.post("/{room}/commands", response={200: DoneMessage, **FAULTS})
def perform_in_room(
    request: HttpRequest, room: str, body: Annotated[RoomRequest, STRICT_BODY]
) -> HttpResponse:
    """Also the message to send on the socket at `/ws/pokerpg/rooms/{room}/`."""
    seat = queries.seat_in(player_of(request), room)
    actions.attend(seat, actions.BY_HTTP)
    return wire.respond(actions.perform(seat, body))


@router.post("/{room}/invitations", response={204: None, **FAULTS})
def invite_friend(request: HttpRequest, room: str, body: InviteRequest) -> HttpResponse:
    seat = queries.seat_in(player_of(request), room)
    throttle(request, "room_invitation", seat.player_id)
    invites.invite(seat, body.friend_code)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@router.delete("/{room}/invitations", response={204: None, **NO_CSRF_TOKEN})
def decline_invitation(request: HttpRequest, room: str) -> HttpResponse:
    player = existing_player(request)
    for room_id in queries.room_with_code(room).values_list("pk", flat=True):
        invites.drop_invite(room_id, player)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@router.post("/{room}/reports", response={204: None, **FAULTS})
def report_member(request: HttpRequest, room: str, body: RoomReport) -> HttpResponse:
    seat = queries.seat_in(player_of(request), room)
    throttle(request, "room_report", seat.player_id)
    actions.report(seat, body.seat, body.reason)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
