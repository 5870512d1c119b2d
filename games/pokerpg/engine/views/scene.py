"""A battle as one side sees it."""

from dataclasses import dataclass
from enum import StrEnum

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Gender
from games.pokerpg.engine.views.basics import Look, Meter, Tag


class Matchup(StrEnum):
    IMMUNE = "immune"
    WEAK = "weak"
    NEUTRAL = "neutral"
    STRONG = "strong"


@dataclass(frozen=True, slots=True)
class StageView:
    stat: str
    label: str
    stage: int


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldTag:
    tag: Tag
    #: None lasts until something ends it.
    turns_left: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class SkillView:
    tag: Tag
    #: What it does, in as much as fits on a button.
    gist: str


@dataclass(frozen=True, slots=True, kw_only=True)
class CallingView:
    tag: Tag
    skills: list[SkillView]


@dataclass(frozen=True, slots=True, kw_only=True)
class Post:
    """How a member of a Saga's party stands in the fight."""

    calling: Tag
    threat: int
    #: The foes are after it.
    is_quarry: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class FighterView:
    uid: int
    is_ours: bool
    name: str
    #: The player who commands it, in a room.
    owner: str | None = None
    look: Look
    level: int
    gender: Gender
    types: list[Tag]
    hp: Meter
    status: Tag | None
    stages: list[StageView]
    #: Confusion and whatever else lasts only while it is in the field.
    conditions: list[FieldTag]
    item: Tag | None
    #: Known only on the viewer's side.
    ability: Tag | None
    tera: Tag | None
    is_giant: bool
    is_boss: bool
    #: Of a Saga's foe, in halves of a point. At 0 it is in Ruin.
    guard: Meter | None = None
    post: Post | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SideView:
    fielded: list[FighterView]
    #: How many more are waiting to come in.
    reserves: int
    conditions: list[FieldTag]


@dataclass(frozen=True, slots=True, kw_only=True)
class BossSign:
    """How one of a weekly boss's mechanics stands."""

    id: str
    label: str
    meter: Meter | None = None
    type: Type | None = None
    #: It changes what the best move is, this very turn.
    is_urgent: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class BossView:
    signs: list[BossSign]
    #: Those that its weak point goes round.
    weak_types: list[Tag]
    mechanics: list[Tag]


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    turn: int
    ours: SideView
    theirs: SideView
    weather: FieldTag | None
    terrain: FieldTag | None
    conditions: list[FieldTag]
    boss: BossView | None = None


@dataclass(frozen=True, slots=True)
class DamageRange:
    """The HP that the target would lose to the worst luck and the best, short of a critical."""

    least: int
    most: int
    is_knockout: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Forecast:
    """What a move is expected to do to one target."""

    matchup: Matchup
    #: "Super efetivo ×2"
    label: str
    damage: DamageRange | None = None
    #: In the Saga: "−1 Guarda".
    guard: str | None = None
