"""What happened, told in order: a line to read, a cue to animate, or both."""

from dataclasses import field
from enum import StrEnum
from typing import Literal

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.views.basics import Look, Meter, Tag
from games.pokerpg.engine.views.declaring import small_view, view
from games.pokerpg.engine.views.scene import BossSign, FighterView, Matchup, Scene, StageView


class Tone(StrEnum):
    PLAIN = "plain"
    #: Starts a new group of lines: a turn, an encounter.
    HEADING = "heading"
    GOOD = "good"
    BAD = "bad"
    GREAT = "great"
    SCENERY = "scenery"


@small_view
class Line:
    text: str
    tone: Tone = Tone.PLAIN


@view
class SceneOpens:
    kind: Literal["scene_opens"] = "scene_opens"
    scene: Scene


@view
class SceneCloses:
    kind: Literal["scene_closes"] = "scene_closes"


@view
class Enters:
    """A Pokémon takes the field, or one that is there changes its look."""

    kind: Literal["enters"] = "enters"
    fighter: FighterView
    is_new: bool = True


@view
class Leaves:
    kind: Literal["leaves"] = "leaves"
    uid: int
    has_fainted: bool


@view
class Acts:
    kind: Literal["acts"] = "acts"
    uid: int
    type: Type | None
    is_attack: bool
    #: The move's name, or the skill's.
    label: str = ""
    target: int | None = None
    #: It runs at the target, where another attack is hurled from afar.
    makes_contact: bool = False


class Avoidance(StrEnum):
    DODGES = "dodges"
    BLOCKS = "blocks"
    IS_IMMUNE = "is_immune"


@view
class Avoids:
    kind: Literal["avoids"] = "avoids"
    uid: int
    how: Avoidance


@view
class Falters:
    """Something costs it its turn."""

    kind: Literal["falters"] = "falters"
    uid: int


@view
class Triggers:
    """Its ability or its item acts."""

    kind: Literal["triggers"] = "triggers"
    uid: int
    label: str


class Show(StrEnum):
    MEGA = "mega"
    TERA = "tera"
    GIGANTAMAX = "gigantamax"
    Z_MOVE = "zmove"
    BREAK = "break"
    CHARGE = "charge"
    RAGE = "rage"
    INVERSION = "inversion"


@view
class Spectacle:
    """A transformation or a boss's turning point, which takes the whole stage."""

    kind: Literal["spectacle"] = "spectacle"
    uid: int
    show: Show
    label: str
    type: Type | None = None


@view
class HpChanges:
    kind: Literal["hp"] = "hp"
    uid: int
    hp: Meter
    #: Negative for damage.
    change: int
    type: Type | None = None
    matchup: Matchup = Matchup.NEUTRAL
    is_critical: bool = False


@view
class StatusChanges:
    kind: Literal["status"] = "status"
    uid: int
    status: Tag | None


@view
class StageChanges:
    kind: Literal["stage"] = "stage"
    uid: int
    stage: StageView
    change: int


@view
class ConditionChanges:
    kind: Literal["condition"] = "condition"
    uid: int
    tag: Tag
    is_on: bool


@view
class FieldChanges:
    """The weather, or else the terrain."""

    kind: Literal["field"] = "field"
    is_weather: bool
    tag: Tag | None


@view
class Decided:
    kind: Literal["decided"] = "decided"
    has_won: bool


@small_view
class StatGain:
    label: str
    amount: int


@view
class XpChanges:
    """The bar fills to `xp`. A new `level` empties it first."""

    kind: Literal["xp"] = "xp"
    uid: int
    level: int
    xp: Meter
    is_level_up: bool = False
    gains: list[StatGain] = field(default_factory=list)


@view
class Evolves:
    kind: Literal["evolves"] = "evolves"
    uid: int
    before: Look
    after: Look
    #: What is said as it begins, and once it is done.
    omen: str = ""
    news: str = ""


@view
class Finds:
    """An item, or money where `item` is None."""

    kind: Literal["finds"] = "finds"
    item: str | None
    quantity: int


@view
class Buys:
    kind: Literal["buys"] = "buys"


class BallStep(StrEnum):
    FLIES = "flies"
    SHAKES = "shakes"
    HOLDS = "holds"
    BURSTS = "bursts"


@view
class BallMoves:
    """A hunter's ball, around the Pokémon that it was thrown at."""

    kind: Literal["ball"] = "ball"
    uid: int
    ball: str
    step: BallStep


@view
class SnackFlies:
    kind: Literal["snack"] = "snack"
    uid: int
    item: str
    is_liked: bool
    friendship: Meter


@view
class BossChanges:
    kind: Literal["boss"] = "boss"
    signs: list[BossSign]


@view
class GuardChanges:
    kind: Literal["guard"] = "guard"
    uid: int
    guard: Meter


@view
class QuarryChanges:
    kind: Literal["quarry"] = "quarry"
    uid: int


Cue = (
    SceneOpens
    | SceneCloses
    | Enters
    | Leaves
    | Acts
    | Avoids
    | Falters
    | Triggers
    | Spectacle
    | HpChanges
    | StatusChanges
    | StageChanges
    | ConditionChanges
    | FieldChanges
    | Decided
    | XpChanges
    | Evolves
    | Finds
    | Buys
    | BallMoves
    | SnackFlies
    | GuardChanges
    | QuarryChanges
    | BossChanges
)


@small_view
class Beat:
    line: Line | None = None
    cue: Cue | None = None
