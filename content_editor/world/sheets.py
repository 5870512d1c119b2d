"""The story's rows as the editor's forms hold them, with all that is stored as text spelt out."""

from enum import StrEnum
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from games.pokerpg.engine.saga.story.conditions import Clause
from games.pokerpg.engine.saga.story.effects import Effect
from games.pokerpg.engine.saga.story.model import ObjectKind, Part, Prop
from games.pokerpg.engine.views.saga import Point

#: Holds when every group has a clause that holds.
When = list[list[Clause]]


class Sheet(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class LineKind(StrEnum):
    SAY = "say"
    ANSWER = "answer"
    IF = "if"
    ELIF = "elif"
    ELSE = "else"
    LABEL = "label"
    GOTO = "goto"
    END = "end"
    CANCEL = "cancel"
    EFFECT = "effect"
    FIGHT = "fight"
    WON = "won"
    LOST = "lost"
    #: It could not be read, and is kept as it was written.
    RAW = "raw"


class ScriptFoe(Sheet):
    who: str
    level: int | None
    offset: int
    is_boss: bool


class ScriptLine(Sheet):
    kind: LineKind
    speaker: str = ""
    text: str = ""
    when: When = []
    effect: Effect | None = None
    foes: list[ScriptFoe] = []
    #: The comments above it.
    note: str = ""
    body: list["ScriptLine"] = []


class ConversationSheet(Sheet):
    lines: list[ScriptLine]
    #: The comments below its last line.
    note: str


class MapSheet(Sheet):
    name: str
    chapter: str
    text: str
    #: In the catalogue's own characters.
    rows: Annotated[list[str], Field(min_length=1)]
    props: list[Prop]
    marks: dict[str, list[Point]]
    world: str
    inside: str
    wilds: list[str]
    biome: str
    mood: str


class ObjectForm(Sheet):
    """One variant, whole."""

    when: When
    kind: ObjectKind
    cells: list[Point]
    character: str
    look: str
    label: str
    facing: str
    talk: str
    to: str
    hidden: bool
    once: bool | None
    replaces: str


class ObjectSheet(Sheet):
    map: str
    when: When
    forms: Annotated[list[ObjectForm], Field(min_length=1)]


class ChapterSheet(Sheet):
    name: str
    number: int | None
    summary: str
    route: int | None
    start: str
    opening: str


class FactionSheet(Sheet):
    name: str
    text: str
    types: list[str]


class CharacterSheet(Sheet):
    name: str
    title: str
    look: str
    person: dict[str, str]
    faction: str


class QuestStage(Sheet):
    id: str
    text: str


class EpilogueEntry(Sheet):
    text: str
    when: When


class QuestSheet(Sheet):
    name: str
    chapter: str
    main: bool
    secret: bool
    stages: list[QuestStage]
    done: str
    failed: str
    fails_when: When
    epilogue: list[EpilogueEntry]


class KeyItemSheet(Sheet):
    name: str
    text: str
    icon: str


class DonSheet(Sheet):
    name: str
    text: str
    damage: float
    against_ruin: float
    damage_taken: float
    encounters: float
    reveals: bool


class EndingSheet(Sheet):
    name: str
    text: str
    epilogue: list[EpilogueEntry]


#: Maps come before the objects that stand on them.
SHAPES: dict[Part, type[Sheet]] = {
    Part.CHAPTERS: ChapterSheet,
    Part.FACTIONS: FactionSheet,
    Part.CHARACTERS: CharacterSheet,
    Part.MAPS: MapSheet,
    Part.OBJECTS: ObjectSheet,
    Part.CONVERSATIONS: ConversationSheet,
    Part.QUESTS: QuestSheet,
    Part.KEY_ITEMS: KeyItemSheet,
    Part.DONS: DonSheet,
    Part.ENDINGS: EndingSheet,
}


class StorySheets(BaseModel):
    chapters: dict[str, ChapterSheet]
    factions: dict[str, FactionSheet]
    characters: dict[str, CharacterSheet]
    maps: dict[str, MapSheet]
    objects: dict[str, ObjectSheet]
    conversations: dict[str, ConversationSheet]
    quests: dict[str, QuestSheet]
    key_items: dict[str, KeyItemSheet]
    dons: dict[str, DonSheet]
    endings: dict[str, EndingSheet]


Shape_co = TypeVar("Shape_co", bound=Sheet, covariant=True)


class SheetEdit(BaseModel, Generic[Shape_co]):
    """`base` is the sheet as first seen, or null to create it. A null `row` deletes it."""

    base: Shape_co | None
    row: Shape_co | None


class StoryEdits(BaseModel):
    chapters: dict[str, SheetEdit[ChapterSheet]]
    factions: dict[str, SheetEdit[FactionSheet]]
    characters: dict[str, SheetEdit[CharacterSheet]]
    maps: dict[str, SheetEdit[MapSheet]]
    objects: dict[str, SheetEdit[ObjectSheet]]
    conversations: dict[str, SheetEdit[ConversationSheet]]
    quests: dict[str, SheetEdit[QuestSheet]]
    key_items: dict[str, SheetEdit[KeyItemSheet]]
    dons: dict[str, SheetEdit[DonSheet]]
    endings: dict[str, SheetEdit[EndingSheet]]

    def of(self, part: Part) -> dict[str, SheetEdit[Sheet]]:
        edits: dict[str, SheetEdit[Sheet]] = getattr(self, part)
        return edits
