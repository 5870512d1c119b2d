"""The Saga's world as its player sees it."""

from enum import StrEnum

from games.pokerpg.engine.saga.story.model import Facing, ObjectKind, Prop
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.declaring import small_view, view
from games.pokerpg.engine.views.offers import Offer


@view
class MapView:
    """What never changes on a map. It is asked for once, and kept under its `key`."""

    key: str
    id: str
    name: str
    width: int
    height: int
    #: A character for each cell, whose terrain is in `terrains`.
    rows: list[str]
    terrains: dict[str, str]
    props: list[Prop]
    #: A character for each cell: "." is open, '"' is tall grass and "#" is blocked.
    footing: list[str]
    mood: str
    #: An uploaded picture, served at /pokerpg/saga/tilesets/{tileset}.png.
    tileset: str | None


@small_view
class Point:
    x: int
    y: int


@view
class Figure:
    """What to draw: one of the three."""

    pokemon: Look | None = None
    person: dict[str, str] | None = None
    prop: str | None = None


class Marker(StrEnum):
    NEW_QUEST = "new_quest"
    WAITING = "waiting"


@view
class ObjectView:
    id: str
    kind: ObjectKind
    #: A name, or where a door leads.
    label: str
    #: Those that one walks into or onto to use it.
    cells: list[Point]
    #: For a prop, the top left corner of each copy to draw.
    corners: list[Point]
    #: None leaves it to the kind: the usual chest or sign, an exit's arrow, nothing for a door.
    figure: Figure | None
    #: For an exit, the way out.
    facing: Facing
    marker: Marker | None
    #: A chest that was emptied.
    is_open: bool
    #: Seen only thanks to a don.
    is_hidden: bool
    #: Walking into it, from a cell beside it, sends `Interact`.
    can_interact: bool


@view
class SpokenLine:
    #: None for narration and notices.
    speaker: str | None
    title: str = ""
    figure: Figure | None = None
    text: str
    #: It tells of an effect: an item received, a quest begun.
    is_notice: bool = False


@view
class AnswerView:
    text: str
    offer: Offer


@view
class TalkView:
    """Lines to page through, and after the last either answers or `proceed`."""

    #: Differs from one page of lines to the next.
    page: int
    lines: list[SpokenLine]
    answers: list[AnswerView]
    proceed: Offer | None


class QuestState(StrEnum):
    ACTIVE = "active"
    DONE = "done"
    FAILED = "failed"


@view
class QuestView:
    id: str
    name: str
    chapter: int
    state: QuestState
    is_main: bool
    is_secret: bool
    can_fail: bool
    #: What to do now, or how it ended.
    text: str
    #: The stages that the player went through before.
    past: list[str]


@view
class KeyItemView:
    tag: Tag
    #: The id of an item whose picture it borrows, or empty.
    icon: str
    count: int


@view
class ReputationView:
    faction: Tag
    value: int
    #: The value in a word.
    standing: str


@view
class JournalView:
    #: Active ones first, the latest to change leading.
    quests: list[QuestView]
    key_items: list[KeyItemView]
    dons: list[Tag]
    reputation: list[ReputationView]


@view
class Landmark:
    """A place on the world map: visited, or next to one that was."""

    id: str
    #: None until visited.
    name: str | None
    #: From 0 to 100 each way.
    at: Point
    chapter: int
    is_here: bool
    roads: list[str]


@view
class ChapterView:
    number: int
    name: str
    summary: str
    #: Set when it is finished and the next one is not published yet.
    to_be_continued: str | None


@view
class EpilogueView:
    ending: str
    name: str
    paragraphs: list[str]


@view
class SagaView:
    chapter: ChapterView
    #: Changes when another `MapView` is needed.
    map_key: str
    map: Tag
    #: The battles' backdrop, where the map has its own.
    biome: str | None
    at: Point
    facing: Facing
    objects: list[ObjectView]
    #: Cells that objects block, whatever the footing.
    blocked: list[Point]
    #: Cells that can be entered whatever the footing, and where a walk ends: wait for the answer.
    stops: list[Point]
    #: So many steps into tall grass start no fight. After one more, wait for the answer.
    safe_steps: int
    longest_walk: int
    talk: TalkView | None
    #: The active quest that changed last.
    objective: Tag | None
    journal: JournalView
    world: list[Landmark]
    epilogue: EpilogueView | None
