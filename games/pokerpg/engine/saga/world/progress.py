"""How far a player is in the story."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.pokerpg.engine.saga.story.conditions import NEW
from games.pokerpg.engine.saga.story.effects import Effect
from games.pokerpg.engine.saga.story.model import Cell, Facing


class Pause(StrEnum):
    """What a conversation is waiting for."""

    NOTHING = "nothing"
    READER = "reader"
    ANSWER = "answer"
    FIGHT = "fight"
    SHOP = "shop"


@dataclass(frozen=True, slots=True)
class Said:
    """A line of the script, or the notice of an effect."""

    speaker: str = ""
    text: str = ""
    effect: Effect | None = None


@dataclass(slots=True, kw_only=True)
class Talk:
    conversation: str
    step: int
    pause: Pause = Pause.NOTHING
    lines: list[Said] = field(default_factory=list)
    #: The object that is used up if it ends.
    spends: str = ""
    #: Where a cancelled trigger sends the player back to.
    came_from: Cell | None = None


@dataclass(frozen=True, slots=True)
class Position:
    map: str
    cell: Cell


@dataclass(slots=True, kw_only=True)
class Progress:
    position: Position
    facing: Facing = Facing.SOUTH
    #: Where the party wakes after a faint.
    haven: Position
    #: The spot by which the party came to this map, until it takes a step.
    arrived_by: str = ""
    #: The cell arrived on has not yet been checked for a trigger.
    is_landing: bool = False
    #: The numbers of the chapter under way and of the last one finished.
    chapter: int = 0
    finished: int = 0
    flags: dict[str, int] = field(default_factory=dict)
    key_items: dict[str, int] = field(default_factory=dict)
    dons: list[str] = field(default_factory=list)
    reputation: dict[str, int] = field(default_factory=dict)
    #: The stages that each quest went through.
    quests: dict[str, list[str]] = field(default_factory=dict)
    #: The quests, the one that changed last at the end.
    recent: list[str] = field(default_factory=list)
    talked: dict[str, int] = field(default_factory=dict)
    spent: list[str] = field(default_factory=list)
    visited: list[str] = field(default_factory=list)
    #: The uid of each character that was ever recruited.
    companions: dict[str, int] = field(default_factory=dict)
    talk: Talk | None = None
    pages: int = 0
    ending: str = ""
    #: Steps in tall grass already rolled as quiet, and whether the one after them is a fight.
    quiet_steps: int = 0
    is_stalked: bool = False
    #: The fight under way is one whose loss the script provides for.
    may_lose: bool = False

    def stage_of(self, quest: str) -> str:
        return self.quests[quest][-1] if quest in self.quests else NEW

    @property
    def is_between_chapters(self) -> bool:
        return self.finished >= self.chapter
