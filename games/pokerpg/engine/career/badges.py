"""A badge: what it asks of a career, and what it gives to each new journey."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from games.pokerpg.engine.dex.types import Type


class Gauge(StrEnum):
    """What a badge can measure. `gauges.read` works each one out from the counters."""

    KNOCKOUTS = auto()
    KNOCKOUTS_AS_ONE_SPECIES = auto()
    DAMAGE = auto()
    SPECIES_SEEN = auto()
    GENERATIONS_SEEN = auto()
    SPECIES_UNLOCKED = auto()
    RECRUITS = auto()
    LEGENDARY_RECRUITS = auto()
    SHINY_RECRUITS = auto()
    EGGS_HATCHED = auto()
    HARDCORE_WINS = auto()
    ROGUELIKE_GENERATIONS = auto()
    WINS_WITHOUT_CENTRE = auto()
    WINS_WITH_FULL_HOUSE = auto()
    WINS_WITHOUT_RECRUITS = auto()
    MOST_ALLIES_LOST = auto()
    TERAS = auto()
    MEGAS = auto()
    SHINY_RAYQUAZAS = auto()
    KNOCKOUTS_AS_RAYQUAZA = auto()
    BOSS_WINS = auto()
    NORMAL_DEFEATED = auto()
    FIRE_DEFEATED = auto()
    WATER_DEFEATED = auto()
    ELECTRIC_DEFEATED = auto()
    GRASS_DEFEATED = auto()
    ICE_DEFEATED = auto()
    FIGHTING_DEFEATED = auto()
    POISON_DEFEATED = auto()
    GROUND_DEFEATED = auto()
    FLYING_DEFEATED = auto()
    PSYCHIC_DEFEATED = auto()
    BUG_DEFEATED = auto()
    ROCK_DEFEATED = auto()
    GHOST_DEFEATED = auto()
    DRAGON_DEFEATED = auto()
    DARK_DEFEATED = auto()
    STEEL_DEFEATED = auto()
    FAIRY_DEFEATED = auto()


TYPE_OF_GAUGE = {Gauge(f"{each.value}_defeated"): each for each in Type}


class Boon(StrEnum):
    """A perk that is neither money nor an item."""

    PSEUDO_LEGENDARY_EGG = auto()
    LEGENDARY_EGG = auto()
    PERFECT_HERO = auto()
    PERFECT_WILDS = auto()
    FREE_SHOP = auto()


@dataclass(frozen=True, slots=True)
class Gift:
    item: str
    quantity: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Badge:
    id: str
    name: str
    description: str
    #: The heading that it is listed under.
    family: str
    symbol: str
    gauge: Gauge
    target: int
    #: The only weekly boss that `BOSS_WINS` counts for this badge.
    boss: str | None = None
    second_gauge: Gauge | None = None
    second_target: int | None = None
    money: int = 0
    gifts: tuple[Gift, ...] = ()
    boon: Boon | None = None
    #: Nobody else earns it, and whoever has it keeps it with its perk.
    is_retired: bool = False

    @property
    def demands(self) -> list[tuple[Gauge, int]]:
        demands = [(self.gauge, self.target)]
        if self.second_gauge and self.second_target:
            demands.append((self.second_gauge, self.second_target))
        return demands


@dataclass(frozen=True, slots=True, kw_only=True)
class Perks:
    money: int = 0
    items: dict[str, int] = field(default_factory=dict)
    boons: tuple[Boon, ...] = ()


def perks_of(badges: Sequence[Badge]) -> Perks:
    items: Counter[str] = Counter()
    for gift in (gift for badge in badges for gift in badge.gifts):
        items[gift.item] += gift.quantity
    return Perks(
        money=sum(badge.money for badge in badges),
        items=dict(items),
        boons=tuple(boon for boon in Boon if any(badge.boon is boon for badge in badges)),
    )
