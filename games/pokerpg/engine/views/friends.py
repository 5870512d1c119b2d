"""Friends, those who may become one, and hunters, as the player sees them."""

from games.pokerpg.engine.journey.hunters.state import Trade
from games.pokerpg.engine.views.basics import Meter, Tag
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.offers import Offer
from games.pokerpg.engine.views.scene import FighterView


@view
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


@view
class Errand:
    label: str
    offer: Offer


@view
class CourtingView:
    prospects: list[Prospect]
    has_snacks: bool
    #: The next offer of a run that has not stopped. The client sends it by itself.
    repeat: Offer | None
    #: For each ally who might knock a prospect out, the order that prevents it.
    restraints: list[Errand]


@view
class HunterView:
    name: str
    trade: Trade
    #: Picks the figure's colours.
    roll: int
    ball: Tag
    balls: int
    captives: list[FighterView]


@view
class OrderOption:
    order: Tag
    is_standing: bool
    offer: Offer


@view
class FriendView:
    """What can be done with the friend whose sheet has this uid."""

    uid: int
    #: Empty in the hideout.
    orders: list[OrderOption]
    #: Into the hideout, or out of it.
    moves: list[Errand]
    release: Offer


@view
class FriendsView:
    party_room: Meter
    hideout_room: Meter
    friends: list[FriendView]
