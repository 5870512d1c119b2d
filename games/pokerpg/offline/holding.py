"""A player's deliveries, as accounts merges and exports them."""

from accounts.holdings import Holding
from accounts.models import Player
from games.pokerpg.offline.models import Delivery


def merge(guest: Player, player: Player) -> None:
    guest.deliveries.exclude(queue__in=player.deliveries.values("queue")).update(player=player)


def export(player: Player) -> object:
    return list(player.deliveries.order_by("pk").values("journey_id", "taken"))


DELIVERIES = Holding(name="pokerpg_offline_play", models=(Delivery,), merge=merge, export=export)
