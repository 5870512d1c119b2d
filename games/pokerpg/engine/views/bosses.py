"""The weekly bosses as players see them outside a fight."""

from dataclasses import dataclass

from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.offers import Offer


@dataclass(frozen=True, slots=True, kw_only=True)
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


@dataclass(frozen=True, slots=True, kw_only=True)
class BossWeek:
    #: In ISO format.
    monday: str
    boss: str


@dataclass(frozen=True, slots=True, kw_only=True)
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


@dataclass(frozen=True, slots=True, kw_only=True)
class BossChallenge:
    """The boss on a journey's final route."""

    boss: BossCard
    level: int
    #: When the account's next attempt may start, in Unix seconds.
    ready_at: int | None
    is_prize_taken: bool
    offer: Offer


@dataclass(frozen=True, slots=True, kw_only=True)
class Ware:
    item: Tag
    #: 0 for a prize, which is not sold.
    price: int
    owned: int
    #: How many the balance buys at once.
    most: int
    is_held: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Shelf:
    category: Tag
    wares: list[Ware]


@dataclass(frozen=True, slots=True, kw_only=True)
class PreparationShop:
    balance: int
    rule: str
    shelves: list[Shelf]
