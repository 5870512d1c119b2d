"""A route's Pokédex, and what sways who shows up there."""

from games.pokerpg.engine.views.basics import Look, Meter, Tag
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.offers import Offer


@view
class DexEntry:
    """A species that the player has faced."""

    name: str
    look: Look
    defeats: Meter
    #: Its share of the encounters, once revealed. Until then it is drawn as a silhouette.
    rate: str | None


@view
class RouteDex:
    """Of the species not yet faced, it tells only how many there are."""

    total: int
    seen: int
    revealed: int
    #: A journey's view holds the first few, and the rest are there for the asking.
    entries: list[DexEntry]


@view
class RepelView:
    #: Its description says what it does here, and for how long.
    item: Tag
    cancel: Offer


@view
class HuntView:
    quarry: Tag | None
    choose: Offer
    stop: Offer


@view
class WildlifeView:
    dex: RouteDex
    repel: RepelView | None
    #: None unless the journey was started as a shiny hunt.
    hunt: HuntView | None
