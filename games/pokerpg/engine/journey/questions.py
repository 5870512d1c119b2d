"""Decisions that a journey waits on before it goes on."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class ForgetWhichMove:
    kind: Literal["forget_which_move"] = "forget_which_move"
    uid: int
    new_move: str
    #: What teaches it, spent only if it is learned.
    item: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class EvolveIntoWhat:
    kind: Literal["evolve_into_what"] = "evolve_into_what"
    uid: int
    options: tuple[str, ...] = ()
    #: The item that is being used on it.
    item: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class LearnWhichMove:
    kind: Literal["learn_which_move"] = "learn_which_move"
    uid: int
    item: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TakeWhichAbility:
    kind: Literal["take_which_ability"] = "take_which_ability"
    uid: int


@dataclass(frozen=True, slots=True, kw_only=True)
class GoOnAfterVictory:
    kind: Literal["go_on_after_victory"] = "go_on_after_victory"


@dataclass(frozen=True, slots=True, kw_only=True)
class CrossToWhichRegion:
    kind: Literal["cross_to_which_region"] = "cross_to_which_region"


@dataclass(frozen=True, slots=True, kw_only=True)
class HuntWhichSpecies:
    kind: Literal["hunt_which_species"] = "hunt_which_species"


@dataclass(frozen=True, slots=True, kw_only=True)
class SpareWhichSpecies:
    kind: Literal["spare_which_species"] = "spare_which_species"


Question = (
    ForgetWhichMove
    | EvolveIntoWhat
    | LearnWhichMove
    | TakeWhichAbility
    | GoOnAfterVictory
    | CrossToWhichRegion
    | HuntWhichSpecies
    | SpareWhichSpecies
)
