"""Short ways to change the draft and to look at what players get."""

from games.packs.models import ChannelName
from games.packs.published import pack_number
from games.pokerpg.content.models import Item
from games.pokerpg.content.published import content_of


def published(channel=ChannelName.LIVE):
    return content_of(pack_number(channel))


def potion_price(channel=ChannelName.LIVE):
    return published(channel).item_by_id["potion"].price


def price_potion(price):
    Item.objects.filter(id="potion").update(price=price)


def published_route(route):
    return published().region_by_id[route.region_id].route(route.id)
