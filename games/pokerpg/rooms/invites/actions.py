"""Every write to an invitation."""

from django.db import transaction
from django.utils import timezone

from accounts.friends.queries import friend_with_code
from accounts.models import Player
from games.pokerpg.rooms import refusals
from games.pokerpg.rooms.models import Invite, Room, Seat
from games.site.broadcast import broadcast


def group_of(player_id: int) -> str:
    return f"invitations.{player_id}"


@transaction.atomic
def invite(seat: Seat, friend_code: str) -> None:
    friend = friend_with_code(seat.player, friend_code)
    if friend is None:
        raise refusals.illegal(refusals.NOT_A_FRIEND)
    room = Room.objects.select_for_update().filter(pk=seat.room_id).first()
    if room is None:
        raise refusals.not_seated()
    if room.seats.filter(player=friend, is_taken=True).exists():
        raise refusals.illegal(refusals.ALREADY_THERE)
    if room.seats.filter(player=friend, is_banned=True).exists():
        raise refusals.illegal(refusals.KICKED_OUT)
    latest = {"sender": seat.player, "sent_at": timezone.now()}
    Invite.objects.update_or_create(room=room, recipient=friend, defaults=latest)
    _announce(friend)


def drop_invite(room_id: int, recipient: Player) -> None:
    deleted, _ = Invite.objects.filter(room_id=room_id, recipient=recipient).delete()
    if deleted:
        _announce(recipient)


def _announce(recipient: Player) -> None:
    def send() -> None:
        broadcast(group_of(recipient.pk), {"type": "invitations.changed"})

    transaction.on_commit(send, robust=True)
