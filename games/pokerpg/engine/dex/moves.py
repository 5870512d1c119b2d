"""Moves, as far as data describes them."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.tables import Table
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

STRUGGLE = "struggle"


class Category(StrEnum):
    PHYSICAL = "physical"
    SPECIAL = "special"
    STATUS = "status"


class Precision(StrEnum):
    """What has stages in battle without being a stat."""

    ACCURACY = "accuracy"
    EVASION = "evasion"


Staged = Stat | Precision
STAGED: tuple[Staged, ...] = (*(stat for stat in Stat if stat is not Stat.HP), *Precision)


class Target(StrEnum):
    """Whom a move is aimed at. Everyone on the field is within everyone's reach."""

    ONE = "normal"
    ONE_AT_ANY_RANGE = "any"
    FOE = "adjacentFoe"
    RANDOM_FOE = "randomNormal"
    LAST_ATTACKER = "scripted"
    ALL_FOES = "allAdjacentFoes"
    ALL_OTHERS = "allAdjacent"
    USER = "self"
    ALLY = "adjacentAlly"
    USER_OR_ALLY = "adjacentAllyOrSelf"
    USER_AND_ALLIES = "allies"
    OWN_SIDE = "allySide"
    OWN_TEAM = "allyTeam"
    FOE_SIDE = "foeSide"
    FIELD = "all"


class SelfDestruct(StrEnum):
    ALWAYS = "always"
    IF_IT_HITS = "ifHit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Payload:
    """What a move does to one recipient besides damage. Conditions are named by id."""

    stages: dict[Staged, int] = field(default_factory=dict)
    #: A share of the recipient's maximum HP.
    heal: tuple[int, int] | None = None
    status: Status | None = None
    volatile: str | None = None
    side_condition: str | None = None
    slot_condition: str | None = None
    field_condition: str | None = None
    weather: str | None = None
    terrain: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Secondary:
    chance: int
    on_target: Payload | None = None
    on_user: Payload | None = None
    #: The move's rule says what happens.
    has_rule: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Move:
    id: str
    name: str
    type: Type
    category: Category
    #: 0 for a status move, and where a rule or a fixed amount decides.
    power: int
    #: None cannot miss.
    accuracy: int | None
    pp: int
    takes_pp_ups: bool
    priority: int
    target: Target
    #: Showdown's: contact, protect, sound, punch, powder, bypasssub and so on.
    flags: frozenset[str]
    #: These fields do not say all that it does, so it cannot be played without a `MoveRule`.
    needs_rule: bool
    on_target: Payload | None
    on_user: Payload | None
    on_user_chance: int
    #: Applied once, after the last strike.
    on_user_afterwards: Payload | None
    secondaries: tuple[Secondary, ...]
    #: The fewest and the most.
    strikes: tuple[int, int]
    checks_accuracy_each_strike: bool
    #: Shares of the damage dealt.
    drain: tuple[int, int] | None
    recoil: tuple[int, int] | None
    fixed_damage: int | None
    deals_level: bool
    critical_stage: int
    is_always_critical: bool
    #: Where they are not the category's own.
    attack_stat: Stat | None
    defense_stat: Stat | None
    uses_target_attack: bool
    ignores_defense_stages: bool
    ignores_evasion: bool
    ignores_ability: bool
    ignores_immunity: bool
    breaks_protection: bool
    self_destruct: SelfDestruct | None
    thaws_target: bool
    is_usable_asleep: bool
    tracks_target: bool
    calls_move: bool
    has_crash_damage: bool
    counts_for_sheer_force: bool
    is_one_hit_knockout: bool

    @property
    def payloads(self) -> list[Payload]:
        extra = [part for each in self.secondaries for part in (each.on_target, each.on_user)]
        parts = (self.on_target, self.on_user, self.on_user_afterwards, *extra)
        return [part for part in parts if part]


MOVES = Table("moves", Move)
