"""The views of the bag and the shop."""

from collections.abc import Iterator

from games.pokerpg.engine.content import Item
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.journey.commands import Buy, LeaveShop, UseItem
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.shop import most_affordable, stock
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.journey import (
    BagDivision,
    BagItem,
    ItemUse,
    ShopDivision,
    ShopItem,
    ShopView,
)


def item_tag(item: Item) -> Tag:
    return Tag(item.id, item.name, item.description)


def bag_view(now: Situation) -> list[BagDivision]:
    owned = [item for item in now.content.items if item.id in now.journey.bag]
    return [
        BagDivision(category=category, items=[_bag_item(now, item) for item in items])
        for category, items in _divided(owned)
    ]


def shop_view(now: Situation) -> ShopView:
    divisions = [
        ShopDivision(category=category, items=[_shop_item(now, item) for item in items])
        for category, items in _divided(stock(now))
    ]
    return ShopView(divisions=divisions, leave=offer(now, LeaveShop()))


def _divided(items: list[Item]) -> Iterator[tuple[Tag, list[Item]]]:
    for category, tag in labels.CATEGORIES.items():
        if division := [item for item in items if item.category is category]:
            yield tag, division


def _bag_item(now: Situation, item: Item) -> BagItem:
    party = now.journey.party
    uses = [
        ItemUse(
            label=labels.use_on(pokemon.name) if len(party) > 1 else labels.USE,
            offer=offer(now, UseItem(item=item.id, target=pokemon.uid)),
        )
        for pokemon in party
        if item.id in ITEM_EFFECTS
    ]
    return BagItem(item=item_tag(item), count=now.journey.bag[item.id], uses=uses)


def _shop_item(now: Situation, item: Item) -> ShopItem:
    return ShopItem(
        item=item_tag(item),
        price=item.price,
        owned=now.journey.bag.get(item.id, 0),
        most=most_affordable(now, item),
        buy=offer(now, Buy(item=item.id)),
    )
