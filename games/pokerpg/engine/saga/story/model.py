"""What a story is made of."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.saga.scenery import BLOCKS, DOOR, scenery
from games.pokerpg.engine.saga.story.conditions import ALWAYS, DONE, NEW, Condition
from games.pokerpg.engine.saga.story.script import Script, read_script

#: Column and row, from the top left corner.
Cell = tuple[int, int]


def around(cell: Cell) -> tuple[Cell, ...]:
    """South first: that is where one comes out of a door."""
    x, y = cell
    return (x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)


class Part(StrEnum):
    """The tables of a story, by the names that they have in its files."""

    SETTINGS = "settings"
    CHAPTERS = "chapters"
    FACTIONS = "factions"
    CHARACTERS = "characters"
    MAPS = "maps"
    OBJECTS = "objects"
    CONVERSATIONS = "conversations"
    QUESTS = "quests"
    KEY_ITEMS = "key_items"
    DONS = "dons"
    ENDINGS = "endings"


@dataclass(frozen=True, slots=True)
class Place:
    """Where in a story something is written."""

    part: Part
    id: str
    #: In a conversation.
    line: int | None = None
    #: On a map.
    cell: Cell | None = None


@dataclass(frozen=True, slots=True)
class Flaw:
    place: Place
    message: str


class Audience(StrEnum):
    EVERYONE = "everyone"
    TESTERS = "testers"


@dataclass(frozen=True, slots=True, kw_only=True)
class Chapter:
    id: str
    number: int
    name: str
    summary: str = ""
    #: The number of the route, in the player's region, that gives its wilds, levels and Alpha.
    route: int
    #: The spot to which it takes the party as it opens. The first chapter must have one.
    start: str = ""
    opening: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Faction:
    id: str
    name: str
    text: str = ""
    types: tuple[Type, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Character:
    id: str
    name: str
    #: A species or `alpha`; or else `person` holds an option for some parts of a human's look.
    look: str = ""
    person: dict[str, str] = field(default_factory=dict)
    title: str = ""
    faction: str = ""


@dataclass(frozen=True, slots=True)
class Prop:
    """At its top left corner."""

    id: str
    x: int
    y: int


@dataclass(frozen=True, kw_only=True)
class Map:
    id: str
    name: str
    chapter: str
    text: str = ""
    rows: tuple[str, ...]
    #: The terrain under each character of `rows`.
    terrains: dict[str, str]
    props: tuple[Prop, ...] = ()
    #: The cells of each character that names a place.
    marks: dict[str, tuple[Cell, ...]] = field(default_factory=dict)
    #: Its place on the world map, from 0 to 100 each way; or else the map that it is a part of.
    world: Cell | None = None
    inside: str = ""
    #: These replace the route's.
    wilds: tuple[str, ...] = ()
    biome: str = ""
    mood: str = ""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    @cached_property
    def open_cells(self) -> frozenset[Cell]:
        cells = self._cells_of({t.id for t in scenery().terrains.values() if t.walkable})
        return frozenset(filter(self.contains, (cells - self._under(BLOCKS)) | self._under(DOOR)))

    @cached_property
    def grass(self) -> frozenset[Cell]:
        tall = self._cells_of({t.id for t in scenery().terrains.values() if t.tall_grass})
        return self.open_cells & tall

    @cached_property
    def digest(self) -> str:
        drawn = (self.name, self.rows, sorted(self.terrains.items()), self.props, self.mood)
        return sha256(repr(drawn).encode()).hexdigest()[:12]

    def _cells_of(self, terrains: set[str]) -> set[Cell]:
        return {
            (x, y)
            for y, row in enumerate(self.rows)
            for x, char in enumerate(row)
            if self.terrains[char] in terrains
        }

    def _under(self, part: str) -> set[Cell]:
        shapes = scenery().props
        return {(p.x + x, p.y + y) for p in self.props for x, y in shapes[p.id].offsets(part)}


class ObjectKind(StrEnum):
    CHARACTER = "character"
    DOOR = "door"
    EXIT = "exit"
    CHEST = "chest"
    SIGN = "sign"
    DECORATION = "decoration"
    ENEMY = "enemy"
    TRIGGER = "trigger"


class Facing(StrEnum):
    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    def step(self, cell: Cell) -> Cell:
        return around(cell)["SNEW".index(self)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    """What an object is while a condition holds."""

    #: Its object's: `map.name`.
    id: str
    kind: ObjectKind
    when: Condition = ALWAYS
    cells: tuple[Cell, ...]
    character: str = ""
    look: str = ""
    label: str = ""
    facing: Facing = Facing.SOUTH
    talk: str = ""
    #: The spot to which a door or an exit leads. Without one it is locked.
    to: str = ""
    is_hidden: bool = False
    #: It is used up when its conversation ends.
    is_once: bool = False
    #: The id of an object that is away while this one is there.
    replaces: str = ""

    @property
    def is_stepped_on(self) -> bool:
        """Any other is walked into."""
        return bool(self.to) or self.kind is ObjectKind.TRIGGER


@dataclass(frozen=True, slots=True, kw_only=True)
class MapObject:
    id: str
    map: str
    #: The first whose condition holds is the one on the map.
    variants: tuple[Variant, ...]


@dataclass(frozen=True, kw_only=True)
class Conversation:
    id: str
    source: str

    @cached_property
    def script(self) -> Script:
        return read_script(self.source, self.id)


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    when: Condition = ALWAYS


@dataclass(frozen=True, slots=True)
class Stage:
    id: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Quest:
    id: str
    name: str
    chapter: str
    stages: tuple[Stage, ...]
    done: str
    #: Empty for one that cannot fail.
    failed: str = ""
    fails_when: Condition | None = None
    is_main: bool = False
    is_secret: bool = False
    #: Told after any ending.
    epilogue: tuple[Paragraph, ...] = ()

    def rank(self, stage: str) -> int | None:
        """How far along a stage is. Failure is nowhere on that line."""
        order = (NEW, *(each.id for each in self.stages), DONE)
        return order.index(stage) if stage in order else None


@dataclass(frozen=True, slots=True, kw_only=True)
class KeyItem:
    id: str
    name: str
    text: str = ""
    icon: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Don:
    """A lasting gift. Its factors are percentages, and those of several dons multiply."""

    id: str
    name: str
    text: str = ""
    damage: int = 100
    against_ruin: int = 100
    damage_taken: int = 100
    encounters: int = 100
    reveals: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    id: str
    name: str
    text: str
    epilogue: tuple[Paragraph, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Story:
    audience: Audience = Audience.EVERYONE
    #: The id of an uploaded picture that replaces the drawn terrains.
    tileset: str = ""
    #: In order.
    chapters: tuple[Chapter, ...] = ()
    factions: dict[str, Faction] = field(default_factory=dict)
    characters: dict[str, Character] = field(default_factory=dict)
    maps: dict[str, Map] = field(default_factory=dict)
    objects: dict[str, MapObject] = field(default_factory=dict)
    conversations: dict[str, Conversation] = field(default_factory=dict)
    quests: dict[str, Quest] = field(default_factory=dict)
    key_items: dict[str, KeyItem] = field(default_factory=dict)
    dons: dict[str, Don] = field(default_factory=dict)
    endings: dict[str, Ending] = field(default_factory=dict)
    #: The rows that could not be read, and are missing above.
    misprints: tuple[Flaw, ...] = ()

    @cached_property
    def chapter_by_id(self) -> dict[str, Chapter]:
        return {chapter.id: chapter for chapter in self.chapters}

    @cached_property
    def objects_by_map(self) -> dict[str, list[MapObject]]:
        found: dict[str, list[MapObject]] = {map_id: [] for map_id in self.maps}
        for each in self.objects.values():
            found[each.map].append(each)
        return found

    def landmark_of(self, map_id: str) -> str:
        """The map that stands for it on the world map, or an empty text."""
        where = self.maps.get(map_id)
        for _ in self.maps:
            if where is None or where.world:
                break
            where = self.maps.get(where.inside)
        return where.id if where and where.world else ""

    def chapter_after(self, number: int) -> Chapter | None:
        return next((chapter for chapter in self.chapters if chapter.number > number), None)
