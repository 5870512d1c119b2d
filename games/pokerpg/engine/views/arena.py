"""A fight in the Arena as its player sees it."""

from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.beats import Line
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.journey import Aim, MoveButton
from games.pokerpg.engine.views.offers import Offer
from games.pokerpg.engine.views.scene import Scene


@view
class SupplyButton:
    item: Tag
    count: int
    #: One for each Pokémon that it could be used on; a single nameless one if it needs no target.
    aims: list[Aim]


@view
class ArenaTurn:
    """The choice for one Pokémon."""

    uid: int
    name: str
    #: What those before it will do this turn.
    orders: list[str]
    moves: list[MoveButton]
    #: Each swaps the move at its position with the next one.
    swaps: list[Offer]
    supplies: list[SupplyButton]
    revives_left: int


@view
class BoutView:
    title: str
    biome: Biome
    scene: Scene
    #: None once the fight is over.
    turn: ArenaTurn | None
    has_won: bool
    log: list[Line]
