"""The weekly bosses as players see them outside a fight."""

from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.offers import Offer


@view
class BossCard:
    id: str
    name: str
    look: Look
    description: str
    types: list[Tag]
    generation: int
    #: Where a journey meets it, if any region is of its generation.
    region: Tag | None
    biome: Biome
    title: str
    moves: list[str]
    mechanics: list[Tag]
    #: What the week's first win pays in a journey, and outside one.
    journey_prize: str
    arena_prize: str


@view
class BossWeek:
    #: In ISO format.
    monday: str
    boss: str


@view
class BossCalendar:
    #: False before the first week, which then leads `weeks` all the same.
    has_begun: bool
    #: When the week turns, in Unix seconds, and how long that is from now.
    turns_at: int
    seconds_left: int
    #: A year's worth, from the present one.
    weeks: list[BossWeek]
    bosses: list[BossCard]
    guide: list[Tag]
    #: Those whose journeys meet it.
    modes: list[str]


@view
class BossChallenge:
    """The boss on a journey's final route."""

    boss: BossCard
    level: int
    #: When the account's next attempt may start, in Unix seconds.
    ready_at: int | None
    is_prize_taken: bool
    offer: Offer


@view
class Ware:
    item: Tag
    #: 0 for a prize, which is not sold.
    price: int
    owned: int
    #: How many the balance buys at once.
    most: int
    is_held: bool


@view
class Shelf:
    category: Tag
    wares: list[Ware]


@view
class PreparationShop:
    balance: int
    rule: str
    shelves: list[Shelf]
