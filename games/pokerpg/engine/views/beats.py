"""What happened, told in order: a line to read, a cue to animate, or both."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.views.basics import Look, Meter, Tag
from games.pokerpg.engine.views.scene import BossSign, FighterView, Matchup, Scene, StageView


class Tone(StrEnum):
    PLAIN = "plain"
    #: Starts a new group of lines: a turn, an encounter.
    HEADING = "heading"
    GOOD = "good"
    BAD = "bad"
    GREAT = "great"
    SCENERY = "scenery"


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True, kw_only=True)
class SceneOpens:
    kind: Literal["scene_opens"] = "scene_opens"
    scene: Scene


@dataclass(frozen=True, slots=True, kw_only=True)
class SceneCloses:
    kind: Literal["scene_closes"] = "scene_closes"


@dataclass(frozen=True, slots=True, kw_only=True)
class Enters:
    """A Pokémon takes the field, or one that is there changes its look."""

    kind: Literal["enters"] = "enters"
    fighter: FighterView
    is_new: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Leaves:
    kind: Literal["leaves"] = "leaves"
    uid: int
    has_fainted: bool


@dataclass(frozen=True, slots=True, kw_only=True)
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Avoids:
    kind: Literal["avoids"] = "avoids"
    uid: int
    how: Avoidance


@dataclass(frozen=True, slots=True, kw_only=True)
class Falters:
    """Something costs it its turn."""

    kind: Literal["falters"] = "falters"
    uid: int


@dataclass(frozen=True, slots=True, kw_only=True)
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Spectacle:
    """A transformation or a boss's turning point, which takes the whole stage."""

    kind: Literal["spectacle"] = "spectacle"
    uid: int
    show: Show
    label: str
    type: Type | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class HpChanges:
    kind: Literal["hp"] = "hp"
    uid: int
    hp: Meter
    #: Negative for damage.
    change: int
    type: Type | None = None
    matchup: Matchup = Matchup.NEUTRAL
    is_critical: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class StatusChanges:
    kind: Literal["status"] = "status"
    uid: int
    status: Tag | None


@dataclass(frozen=True, slots=True, kw_only=True)
class StageChanges:
    kind: Literal["stage"] = "stage"
    uid: int
    stage: StageView
    change: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ConditionChanges:
    kind: Literal["condition"] = "condition"
    uid: int
    tag: Tag
    is_on: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldChanges:
    """The weather, or else the terrain."""

    kind: Literal["field"] = "field"
    is_weather: bool
    tag: Tag | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Decided:
    kind: Literal["decided"] = "decided"
    has_won: bool


@dataclass(frozen=True, slots=True)
class StatGain:
    label: str
    amount: int


@dataclass(frozen=True, slots=True, kw_only=True)
class XpChanges:
    """The bar fills to `xp`. A new `level` empties it first."""

    kind: Literal["xp"] = "xp"
    uid: int
    level: int
    xp: Meter
    is_level_up: bool = False
    gains: list[StatGain] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class Evolves:
    kind: Literal["evolves"] = "evolves"
    uid: int
    before: Look
    after: Look
    #: What is said as it begins, and once it is done.
    omen: str = ""
    news: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finds:
    """An item, or money where `item` is None."""

    kind: Literal["finds"] = "finds"
    item: str | None
    quantity: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Buys:
    kind: Literal["buys"] = "buys"


class BallStep(StrEnum):
    FLIES = "flies"
    SHAKES = "shakes"
    HOLDS = "holds"
    BURSTS = "bursts"


@dataclass(frozen=True, slots=True, kw_only=True)
class BallMoves:
    """A hunter's ball, around the Pokémon that it was thrown at."""

    kind: Literal["ball"] = "ball"
    uid: int
    ball: str
    step: BallStep


@dataclass(frozen=True, slots=True, kw_only=True)
class SnackFlies:
    kind: Literal["snack"] = "snack"
    uid: int
    item: str
    is_liked: bool
    friendship: Meter


@dataclass(frozen=True, slots=True, kw_only=True)
class BossChanges:
    kind: Literal["boss"] = "boss"
    signs: list[BossSign]


@dataclass(frozen=True, slots=True, kw_only=True)
class GuardChanges:
    kind: Literal["guard"] = "guard"
    uid: int
    guard: Meter


@dataclass(frozen=True, slots=True, kw_only=True)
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


@dataclass(frozen=True, slots=True)
class Beat:
    line: Line | None = None
    cue: Cue | None = None
