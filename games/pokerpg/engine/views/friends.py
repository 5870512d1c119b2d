"""Friends, those who may become one, and hunters, as the player sees them."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.hunters.state import Trade
from games.pokerpg.engine.views.basics import Meter, Tag
from games.pokerpg.engine.views.offers import Offer
from games.pokerpg.engine.views.scene import FighterView


@dataclass(frozen=True, slots=True, kw_only=True)
class Prospect:
    """A wild Pokémon on the field, and the one-tap offer to it."""

    uid: int
    name: str
    #: None until it has been offered something.
    friendship: Meter | None
    #: The snack that a tap would offer, and how many of it are left.
    snack: Tag | None
    stock: int
    befriend: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class Errand:
    label: str
    offer: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class CourtingView:
    prospects: list[Prospect]
    has_snacks: bool
    #: The next offer of a run that has not stopped. The client sends it by itself.
    repeat: Offer | None
    #: For each ally who might knock a prospect out, the order that prevents it.
    restraints: list[Errand]


@dataclass(frozen=True, slots=True, kw_only=True)
class HunterView:
    name: str
    trade: Trade
    #: Picks the figure's colours.
    roll: int
    ball: Tag
    balls: int
    captives: list[FighterView]


@dataclass(frozen=True, slots=True, kw_only=True)
class OrderOption:
    order: Tag
    is_standing: bool
    offer: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class FriendView:
    """What can be done with the friend whose sheet has this uid."""

    uid: int
    #: Empty in the hideout.
    orders: list[OrderOption]
    #: Into the hideout, or out of it.
    moves: list[Errand]
    release: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class FriendsView:
    party_room: Meter
    hideout_room: Meter
    friends: list[FriendView]
