"""A player's seats and PvP results, as accounts merges and exports them."""

from django.db.models import F

from accounts.holdings import Holding
from accounts.models import Player
from games.pokerpg.rooms.models import Duelist, Invite, Seat
from games.pokerpg.rooms.sitting import Sitting


def merge(guest: Player, player: Player) -> None:
    """Signing in keeps one's seat, unless the account already has one in that room."""
    guest.seats.exclude(room__in=player.seats.values("room")).update(player=player)
    if record := Duelist.objects.filter(player=guest).first():
        Duelist.objects.get_or_create(player=player)
        Duelist.objects.filter(player=player).update(
            wins=F("wins") + record.wins, losses=F("losses") + record.losses
        )


def export(player: Player) -> dict[str, object]:
    sent = Invite.objects.filter(sender=player)
    return {
        "pvp": Duelist.objects.filter(player=player).values("wins", "losses").first(),
        "rooms": [
            {
                "code": seat.room.code,
                "messages": [r.text for r in Sitting(seat.room).state.chat if r.seat == seat.pk],
            }
            for seat in player.seats.select_related("room")
        ],
        "invitations_sent": list(sent.values("room__code", "sent_at")),
    }


ROOMS = Holding(name="pokerpg_rooms", models=(Seat, Invite, Duelist), merge=merge, export=export)
