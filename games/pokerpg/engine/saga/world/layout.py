"""Where one can walk on a map, given the objects that are on it."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.pokerpg.engine.saga.scenery import BLOCKS, scenery
from games.pokerpg.engine.saga.story.conditions import Misprint
from games.pokerpg.engine.saga.story.map_reading import read_cells
from games.pokerpg.engine.saga.story.model import (
    Cell,
    Facing,
    Map,
    ObjectKind,
    Story,
    Variant,
    around,
)

#: For each cell reached, the one before it. Nearer cells come first.
Trails = dict[Cell, Cell | None]


def body(variant: Variant) -> tuple[Cell, ...]:
    """The cells that it blocks."""
    if variant.is_stepped_on:
        return ()
    shape = scenery().props.get(variant.look)
    if variant.kind is not ObjectKind.DECORATION or shape is None:
        return variant.cells
    corners = [shape.corner(cell) for cell in variant.cells]
    return tuple((x + dx, y + dy) for x, y in corners for dx, dy in shape.offsets(BLOCKS))


def handles(variant: Variant) -> tuple[Cell, ...]:
    """The cells that one walks into to use it."""
    return body(variant) or variant.cells


@dataclass(frozen=True, slots=True)
class Layout:
    map: Map
    blocked: frozenset[Cell]
    #: Stepping on one makes something happen.
    stops: frozenset[Cell]
    #: The stops that can be entered even in a wall.
    doorways: frozenset[Cell]

    @classmethod
    def of(cls, where: Map, present: Iterable[Variant]) -> "Layout":
        blocked: set[Cell] = set()
        doorways: set[Cell] = set()
        triggers: set[Cell] = set()
        for variant in present:
            blocked.update(body(variant))
            if variant.is_stepped_on:
                (doorways if variant.to else triggers).update(variant.cells)
        stops = (doorways | (triggers & where.open_cells)) - blocked
        return cls(where, frozenset(blocked), frozenset(stops), frozenset(doorways))

    def admits(self, cell: Cell) -> bool:
        return cell not in self.blocked and (cell in self.map.open_cells or cell in self.doorways)

    def has_room(self, cell: Cell) -> bool:
        return self.admits(cell) and cell not in self.doorways

    def trails(self, *starts: Cell) -> Trails:
        """To every cell that can be walked to without anything happening on the way."""
        free = self.map.open_cells - self.blocked - self.stops
        trails: Trails = dict.fromkeys(starts)
        frontier = deque(starts)
        while frontier:
            cell = frontier.popleft()
            for beside in around(cell):
                if beside in free and beside not in trails:
                    trails[beside] = cell
                    frontier.append(beside)
        return trails

    def approaches(self, variant: Variant, trails: Trails) -> Iterator[tuple[Cell, Cell]]:
        """Each cell from which it can be used, with the cell of it that is walked into."""
        for cell in handles(variant):
            if not variant.is_stepped_on or cell in self.stops:
                yield from ((beside, cell) for beside in around(cell) if beside in trails)

    def landing(self, cells: tuple[Cell, ...], lane: int = 0) -> Cell | None:
        """On these cells or else beside them. `lane` keeps one on the same side of a road."""
        lane = min(lane, len(cells) - 1)
        ordered = (*cells[lane:], *cells[:lane])
        near = (*ordered, *(beside for cell in ordered for beside in around(cell)))
        return next(filter(self.has_room, near), None)

    def nearest_room(self, cell: Cell) -> Cell:
        room = filter(self.has_room, sorted(self.map.open_cells))
        return min(room, key=lambda each: distance(each, cell), default=cell)


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def heading(origin: Cell, beside: Cell) -> Facing:
    return next(way for way in Facing if way.step(origin) == beside)


def steps_to(cell: Cell, trails: Trails) -> str:
    steps: list[str] = []
    while (before := trails[cell]) is not None:
        steps.append(heading(before, cell))
        cell = before
    return "".join(reversed(steps))


def find_spot(story: Story, spot: str) -> tuple[Map, tuple[Cell, ...]] | None:
    """`map.object`, `map.mark` or `map.3,4`."""
    name, _, place = spot.partition(".")
    where = story.maps.get(name)
    if where is None or not place:
        return None
    if spot in story.objects:
        return where, story.objects[spot].variants[-1].cells
    try:
        return where, read_cells(place, where)
    except Misprint:
        return None
