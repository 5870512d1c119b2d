"""Finding rooms and seats, and what a player could bring."""

import json

from django.db.models import QuerySet

from accounts.models import Player
from games.pokerpg.careers.queries import hall_of, standing_of
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.codec import decode
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.creation import playable_species
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.loans import lending_refusal
from games.pokerpg.engine.room.modes import FORMATS
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.room import Listing
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save, summary_in
from games.pokerpg.rooms import refusals
from games.pokerpg.rooms.messages import (
    Belonging,
    Belongings,
    ModeChoice,
    RoomDirectory,
    RoomMessage,
)
from games.pokerpg.rooms.models import CODE_LENGTH, Duelist, Room, Seat
from games.pokerpg.rooms.sitting import Sitting

LISTED = 40


def room_with_code(typed: str) -> QuerySet[Room]:
    """In any letter case."""
    is_a_code = len(typed) == CODE_LENGTH and typed.isascii() and typed.isalpha()
    return Room.objects.filter(code=typed.upper()) if is_a_code else Room.objects.none()


def seat_in(player: Player | None, code: str) -> Seat:
    """A room that one is not in answers as one that does not exist, so this tells no code."""
    seats = Seat.objects.filter(room__in=room_with_code(code)).select_related("player")
    seat = seats.filter(player=player).first() if player else None
    if seat and seat.is_banned:
        raise refusals.banned()
    if seat is None or not seat.is_taken:
        raise refusals.not_seated()
    return seat


def room_for(seat: Seat, after: int = -1) -> RoomMessage | None:
    """The whole room, unless it is still at the revision given."""
    rooms = Room.objects.filter(pk=seat.room_id)
    if after >= 0 and rooms.filter(revision__lte=after).exists():
        return None
    row = rooms.first()
    if row is None:
        raise refusals.not_seated()
    sitting = Sitting(row)
    sitting.require(seat.pk)
    return sitting.whole(seat.pk)


def listing_in(text: str) -> Listing:
    return decode(json.loads(text), Listing)


def directory_for(player: Player | None) -> RoomDirectory:
    def listings(rooms: QuerySet[Room]) -> list[Listing]:
        texts = rooms.order_by("-created_at").values_list("listing", flat=True)[:LISTED]
        return [listing_in(text) for text in texts]

    seats = player.seats.all() if player else Seat.objects.none()
    taken, barred = seats.filter(is_taken=True), seats.filter(is_banned=True)
    record = (player and Duelist.objects.filter(player=player).first()) or Duelist()
    return RoomDirectory(
        modes=[ModeChoice(mode, each.tag) for mode, each in FORMATS.items()],
        public=listings(Room.objects.filter(is_listed=True).exclude(seats__in=taken | barred)),
        mine=listings(Room.objects.filter(seats__in=taken)),
        wins=record.wins,
        losses=record.losses,
    )


def belongings_of(player: Player | None) -> Belongings:
    famers = hall_of(player.pk).select_related("journey") if player else ()
    journeys = Journey.objects.of(player).under_way().order_by("-played_at")
    return Belongings(
        journeys=[_journey(row) for row in journeys],
        guests=[
            Belonging(id=each, name=SPECIES[each].name, look=Look(each), level=limits.GUEST_LEVEL)
            for each in playable_species(live_content(), standing_of(player))
        ],
        famers=[
            Belonging(
                id=str(each.pk),
                name=each.journey.name,
                look=each.journey.look,
                level=each.journey.level,
                detail=each.journey.region_name,
            )
            for each in famers
        ],
        most_famers=limits.MOST_POKEMON,
    )


def _journey(row: Journey) -> Belonging:
    brief = summary_in(row)
    return Belonging(
        id=str(row.id),
        name=brief.name,
        look=brief.look,
        level=brief.level,
        detail=f"{brief.mode.label} · {brief.route_name}",
        refusal=lending_refusal(Save.of(row).state),
    )
