"""A route's Pokédex, and what sways who shows up there."""

from dataclasses import dataclass

from games.pokerpg.engine.views.basics import Look, Meter, Tag
from games.pokerpg.engine.views.offers import Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class DexEntry:
    """A species that the player has faced."""

    name: str
    look: Look
    defeats: Meter
    #: Its share of the encounters, once revealed. Until then it is drawn as a silhouette.
    rate: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RouteDex:
    """Of the species not yet faced, it tells only how many there are."""

    total: int
    seen: int
    revealed: int
    #: A journey's view holds the first few, and the rest are there for the asking.
    entries: list[DexEntry]


@dataclass(frozen=True, slots=True, kw_only=True)
class RepelView:
    #: Its description says what it does here, and for how long.
    item: Tag
    cancel: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class HuntView:
    quarry: Tag | None
    choose: Offer
    stop: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class WildlifeView:
    dex: RouteDex
    repel: RepelView | None
    #: None unless the journey was started as a shiny hunt.
    hunt: HuntView | None
