"""What the shop asks and pays."""

from fractions import Fraction

from games.pokerpg.engine.career.badges import Boon
from games.pokerpg.engine.content import Item
from games.pokerpg.engine.items.holdables import is_earned
from games.pokerpg.engine.items.training import TECHNICAL_DISC
from games.pokerpg.engine.journey.situation import Situation

RESALE_SHARE = Fraction(1, 2)
MOST_AT_ONCE = 99


def is_on_sale(now: Situation, item: Item) -> bool:
    return item.price > 0 and not item.is_retired and is_earned(now, item.id)


def has_rising_price(item: Item) -> bool:
    return item.id == TECHNICAL_DISC


def cost(now: Situation, item: Item, quantity: int = 1) -> int:
    """A Disc costs half its price more for each one used or carried, so hoarding saves nothing."""
    if now.has_boon(Boon.FREE_SHOP):
        return 0
    if not has_rising_price(item):
        return item.price * quantity
    earlier = now.journey.tally.discs_used + now.journey.bag.get(item.id, 0)
    return sum(item.price + item.price // 2 * n for n in range(earlier, earlier + quantity))


def most_affordable(now: Situation, item: Item) -> int:
    if not cost(now, item):
        return MOST_AT_ONCE
    money = now.journey.money
    most = min(MOST_AT_ONCE, money // cost(now, item))
    while cost(now, item, most) > money:
        most -= 1
    return most


def resale_value(now: Situation, item: Item) -> int:
    """A free shop pays nothing, or it would be a mint."""
    return 0 if now.has_boon(Boon.FREE_SHOP) else int(item.price * RESALE_SHARE)
