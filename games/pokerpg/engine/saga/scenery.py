"""The catalogue of terrains, props, moods and looks, which the browser also reads to draw them."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources

from games.pokerpg.engine.codec import decode

BLOCKS, DOOR = "#", "D"


@dataclass(frozen=True, slots=True)
class Terrain:
    id: str
    char: str
    walkable: bool
    tall_grass: bool


@dataclass(frozen=True)
class PropShape:
    id: str
    cells: tuple[str, ...]

    def offsets(self, of: str) -> list[tuple[int, int]]:
        """From its top left corner."""
        return [(x, y) for y, row in enumerate(self.cells) for x, c in enumerate(row) if c == of]

    @cached_property
    def foot(self) -> tuple[int, int]:
        """The cell by which a writer places it: its door, or else the middle of its base."""
        middle = ((len(self.cells[0]) - 1) // 2, len(self.cells) - 1)
        return next(iter(self.offsets(DOOR)), middle)

    def corner(self, foot: tuple[int, int]) -> tuple[int, int]:
        return foot[0] - self.foot[0], foot[1] - self.foot[1]


@dataclass(frozen=True, slots=True)
class Scenery:
    terrains: dict[str, Terrain]
    props: dict[str, PropShape]
    moods: list[str]
    #: The options for each part of a person.
    looks: dict[str, list[str]]


def _file() -> bytes:
    return (resources.files(__package__) / "catalogue.json").read_bytes()


@cache
def names_in(among: str) -> dict[str, str]:
    """What staff call each of the terrains, props or moods, or each option of a person's part."""
    listed = json.loads(_file())
    return {each["id"]: each["name"] for each in (listed | listed["looks"])[among]}


@cache
def scenery() -> Scenery:
    listed = json.loads(_file())
    return Scenery(
        {each["id"]: decode(each, Terrain) for each in listed["terrains"]},
        {each["id"]: decode(each, PropShape) for each in listed["props"]},
        [each["id"] for each in listed["moods"]],
        {part: [each["id"] for each in options] for part, options in listed["looks"].items()},
    )
