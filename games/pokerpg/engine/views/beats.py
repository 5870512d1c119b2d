"""What happened, told in order: a line to read, a cue to animate, or both."""

from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True, kw_only=True)
class HpChanges:
    kind: Literal["hp"] = "hp"
    uid: int
    hp: Meter
    #: Negative for damage.
    change: int
    type: Type | None = None
    matchup: Matchup = Matchup.NEUTRAL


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
class XpChanges:
    """The bar fills to `xp`. A new `level` empties it first."""

    kind: Literal["xp"] = "xp"
    uid: int
    level: int
    xp: Meter


@dataclass(frozen=True, slots=True, kw_only=True)
class Evolves:
    kind: Literal["evolves"] = "evolves"
    uid: int
    before: Look
    after: Look


@dataclass(frozen=True, slots=True, kw_only=True)
class Finds:
    """An item, or money where `item` is None."""

    kind: Literal["finds"] = "finds"
    item: str | None
    quantity: int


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
    | HpChanges
    | StatusChanges
    | StageChanges
    | XpChanges
    | Evolves
    | Finds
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
