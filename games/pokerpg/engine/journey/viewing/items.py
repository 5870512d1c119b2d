"""The views of the bag and the shop."""

from collections.abc import Iterator

from games.pokerpg.engine.content import Content, Item
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.evolution.paths import species_by_item
from games.pokerpg.engine.items import prices
from games.pokerpg.engine.items.evolvers import served_by
from games.pokerpg.engine.items.holdables import HOLDABLE
from games.pokerpg.engine.items.remedies import may_revive
from games.pokerpg.engine.journey.battles.fainting import REVIVES
from games.pokerpg.engine.journey.commands import Buy, Equip, LeaveShop
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.bag import can_be_quick, toggling, uses_of
from games.pokerpg.engine.journey.rules.shop import parting, stock
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing.friends import snack_errands
from games.pokerpg.engine.narration.journey import item_words, labels, refusals
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.items import BagDivision, BagItem, ShopDivision, ShopItem, ShopView


def item_tag(item: Item) -> Tag:
    return Tag(item.id, item.name, item.description)


def bag_view(now: Situation) -> list[BagDivision]:
    places = now.content.derive(_places_of_items)
    held = sorted(now.journey.bag.keys() & places.keys(), key=places.__getitem__)
    owned = [now.item(item_id) for item_id in held]
    return [
        BagDivision(category=category, items=[_bag_item(now, item) for item in items])
        for category, items in _divided(owned)
    ]


def _places_of_items(content: Content) -> dict[str, int]:
    return {item.id: place for place, item in enumerate(content.items)}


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


def _marker(now: Situation, item: Item) -> Tag | None:
    if item.id in REVIVES and not may_revive(now):
        return Tag("useless", refusals.FAINTING_IS_FINAL)
    species = species_by_item().get(item.id)
    if species is None:
        return None
    if served := served_by(now, item.id, now.journey.party):
        return Tag("serves", item_words.serves([pokemon.name for pokemon in served]))
    names = dict.fromkeys(SPECIES[SPECIES[key].base].name for key in species)
    return Tag("evolves", item_words.evolves(list(names)))


def _bag_item(now: Situation, item: Item) -> BagItem:
    journey = now.journey
    holders = journey.party if item.id in HOLDABLE else []
    is_pinnable = can_be_quick(item.id) and not now.mode.is_story
    return BagItem(
        item=item_tag(item),
        count=journey.bag[item.id],
        marker=_marker(now, item),
        uses=[offer(now, use) for use in uses_of(now, item.id)],
        equips=[offer(now, Equip(item=item.id, target=pokemon.uid)) for pokemon in holders],
        feeds=snack_errands(now, item.id),
        part_with=offer(now, parting(now, item)),
        value=prices.resale_value(now, item),
        pin=offer(now, toggling(now, item.id)) if is_pinnable else None,
        quick_key=journey.quick_items.index(item.id) + 1
        if item.id in journey.quick_items
        else None,
    )


def _shop_item(now: Situation, item: Item) -> ShopItem:
    most = prices.most_affordable(now, item)
    quantities = range(1, most + 1) if prices.has_rising_price(item) else ()
    return ShopItem(
        item=item_tag(item),
        marker=_marker(now, item),
        price=prices.cost(now, item),
        totals=[prices.cost(now, item, quantity) for quantity in quantities],
        owned=now.journey.bag.get(item.id, 0),
        most=most,
        buy=offer(now, Buy(item=item.id)),
    )
