"""A battle as one side sees it."""

from enum import StrEnum

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Gender
from games.pokerpg.engine.views.basics import Look, Meter, Tag
from games.pokerpg.engine.views.declaring import small_view, view


class Matchup(StrEnum):
    IMMUNE = "immune"
    WEAK = "weak"
    NEUTRAL = "neutral"
    STRONG = "strong"


@small_view
class StageView:
    stat: str
    label: str
    stage: int


@view
class FieldTag:
    tag: Tag
    #: None lasts until something ends it.
    turns_left: int | None


@view
class SkillView:
    tag: Tag
    #: What it does, in as much as fits on a button.
    gist: str


@view
class CallingView:
    tag: Tag
    skills: list[SkillView]


@view
class Post:
    """How a member of a Saga's party stands in the fight."""

    calling: Tag
    threat: int
    #: The foes are after it.
    is_quarry: bool


@view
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


@view
class SideView:
    fielded: list[FighterView]
    #: How many more are waiting to come in.
    reserves: int
    conditions: list[FieldTag]


@view
class BossSign:
    """How one of a weekly boss's mechanics stands."""

    id: str
    label: str
    meter: Meter | None = None
    type: Type | None = None
    #: It changes what the best move is, this very turn.
    is_urgent: bool = False


@view
class BossView:
    signs: list[BossSign]
    #: Those that its weak point goes round.
    weak_types: list[Tag]
    mechanics: list[Tag]


@view
class Scene:
    turn: int
    ours: SideView
    theirs: SideView
    weather: FieldTag | None
    terrain: FieldTag | None
    conditions: list[FieldTag]
    boss: BossView | None = None


@small_view
class DamageRange:
    """The HP that the target would lose to the worst luck and the best, short of a critical."""

    least: int
    most: int
    is_knockout: bool


@view
class Forecast:
    """What a move is expected to do to one target."""

    matchup: Matchup
    #: "Super efetivo ×2"
    label: str
    damage: DamageRange | None = None
    #: In the Saga: "−1 Guarda".
    guard: str | None = None
