"""The bag and the shop as the player sees them."""

from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.friends import Errand
from games.pokerpg.engine.views.offers import Offer


@view
class BagItem:
    item: Tag
    count: int
    #: Whom an evolution item serves.
    marker: Tag | None
    #: These two have an offer for each of the party that could be the target.
    uses: list[Offer]
    equips: list[Offer]
    #: A snack has one for each foe on the field.
    feeds: list[Errand]
    #: Sells or throws away one; its quantity may be raised up to the count.
    part_with: Offer
    #: What each one sells for.
    value: int
    #: Makes it a quick item, or stops it being one.
    pin: Offer | None
    quick_key: int | None


@view
class BagDivision:
    category: Tag
    items: list[BagItem]


@view
class ShopItem:
    item: Tag
    marker: Tag | None
    price: int
    #: What 1, 2, 3... cost, where that is not a multiple of the price.
    totals: list[int]
    owned: int
    #: The offer buys one; its quantity may be raised up to this.
    most: int
    buy: Offer


@view
class ShopDivision:
    category: Tag
    items: list[ShopItem]


@view
class ShopView:
    divisions: list[ShopDivision]
    leave: Offer
