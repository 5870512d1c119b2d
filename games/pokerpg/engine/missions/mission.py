"""A mission as staff write it, and what a journey remembers of its missions."""

from dataclasses import dataclass, field
from enum import StrEnum


class Goal(StrEnum):
    WINS = "wins"
    FRIENDS = "friends"
    EVOLUTIONS = "evolutions"
    MONEY_HELD = "money_held"
    MONEY_SPENT = "money_spent"
    HUNTERS = "hunters"
    LEVEL = "level"
    SPECIES = "species"
    ALPHA = "alpha"
    LEGENDARIES = "legendaries"


ROUTE_GOALS = (Goal.SPECIES, Goal.ALPHA, Goal.LEGENDARIES)


@dataclass(frozen=True, slots=True, kw_only=True)
class Mission:
    id: str
    name: str
    description: str
    goal: Goal
    #: For each species, where there are any. None is automatic: it follows the spawn weight.
    target: int | None = None
    species: tuple[str, ...] = ()
    #: None makes it global.
    route: str | None = None

    after: str | None = None
    shown_at_level: int = 1
    shown_at_progress: int = 0

    reward_money: int = 0
    reward_item: str | None = None
    reward_quantity: int = 1
    #: A title that the player bears from then on.
    honour: str = ""
    is_retired: bool = False


@dataclass(slots=True)
class Diary:
    #: Announced to the player, in that order, whether done since or not.
    shown: list[str] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    #: Already met when they reached the journey: they pay nothing, and their chains go on.
    waived: list[str] = field(default_factory=list)
    #: By mission, then by species.
    knockouts: dict[str, dict[str, int]] = field(default_factory=dict)
    honours: list[str] = field(default_factory=list)
