"""The invitations that a player has waiting."""

from datetime import timedelta

from django.utils import timezone

from accounts.cards import card_of
from accounts.models import Player
from games.pokerpg.rooms.messages import Invitation, Invitations
from games.pokerpg.rooms.models import Invite
from games.pokerpg.rooms.queries import listing_in

LIFETIME = timedelta(minutes=15)


def invitations_for(player: Player | None) -> Invitations:
    """The newest first."""
    fresh = Invite.objects.filter(sent_at__gt=timezone.now() - LIFETIME).order_by("-sent_at")
    own = fresh.filter(recipient=player) if player else fresh.none()
    return Invitations(
        invitations=[
            Invitation(sender=card_of(invite.sender), room=listing_in(invite.room.listing))
            for invite in own.select_related("sender", "room").defer("room__snapshot")
        ]
    )
