"""A map in Tiled's JSON format: https://doc.mapeditor.org/en/stable/reference/json-map-format/"""

import base64
import json
import math
import struct
import zlib
from collections.abc import Iterator
from typing import Literal

from django.utils.text import slugify
from pydantic import BaseModel, ConfigDict, Field, JsonValue, PositiveInt, ValidationError

from content_editor.world import maps, texts
from content_editor.world.sheets import MapSheet, ObjectSheet
from games.packs.rows import Row
from games.pokerpg.engine.saga.scenery import scenery
from games.pokerpg.engine.saga.story.conditions import Misprint
from games.pokerpg.engine.saga.story.map_reading import LONGEST_SIDE
from games.pokerpg.engine.saga.story.model import ObjectKind, Part, Prop
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.engine.views.saga import Point
from games.pokerpg.saga.actions import TILE, WIDTH
from games.pokerpg.saga.rows import BLANKS
from games.site.guards.values import read_json

TILESET, PROP = "fliperama", "prop"
FORMAT = 1
#: The top four bits of a tile's number flip and turn it.
_TILE_NUMBER = 0x0FFFFFFF
_ZLIB_OR_GZIP = 47
_FARTHEST = 1e6


class _Entry(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, populate_by_name=True)


class _Property(_Entry):
    name: str
    type: str = "string"
    value: JsonValue


class _Described(_Entry):
    properties: list[_Property] = []

    @property
    def values(self) -> Row:
        return {each.name: each.value for each in self.properties}


class _Object(_Described):
    id: int = 0
    name: str = ""
    type: str = ""
    #: Tiled 1.9 alone calls the type this.
    class_name: str | None = Field(None, alias="class")
    x: float = Field(gt=-_FARTHEST, lt=_FARTHEST)
    y: float = Field(gt=-_FARTHEST, lt=_FARTHEST)
    width: float = Field(0, ge=0, lt=_FARTHEST)
    height: float = Field(0, ge=0, lt=_FARTHEST)
    gid: int | None = None


class _Layer(_Entry):
    name: str = ""
    type: str
    visible: bool = True
    offsetx: float = Field(0, gt=-_FARTHEST, lt=_FARTHEST)
    offsety: float = Field(0, gt=-_FARTHEST, lt=_FARTHEST)
    data: list[int] | str = []
    compression: str = ""
    objects: list[_Object] = []
    layers: list["_Layer"] = []


class _Tile(_Described):
    id: int


class _Tileset(_Entry):
    firstgid: int
    name: str = ""
    source: str = ""
    tiles: list[_Tile] = []


class _Map(_Described):
    type: Literal["map"] = "map"
    orientation: str = "orthogonal"
    infinite: bool = False
    width: PositiveInt
    height: PositiveInt
    tilewidth: PositiveInt = Field(lt=_FARTHEST)
    tileheight: PositiveInt = Field(lt=_FARTHEST)
    layers: list[_Layer]
    tilesets: list[_Tileset]


class TiledImport(BaseModel):
    rows: list[str]
    props: list[Prop]
    objects: dict[str, ObjectSheet]


def export_map(key: str, sheet: MapSheet, objects: dict[str, ObjectSheet]) -> Row:
    terrains, shapes = list(scenery().terrains.values()), scenery().props
    numbers = {terrain.char: n for n, terrain in enumerate(terrains, start=1)}
    size = {"width": len(sheet.rows[0]), "height": len(sheet.rows)}
    props = [
        {"name": prop.id, "type": PROP} | _box(prop.x, prop.y, len(cells[0]), len(cells))
        for prop in sheet.props
        if prop.id in shapes and (cells := shapes[prop.id].cells)
    ]
    things = [_exported(name.removeprefix(f"{key}."), each) for name, each in objects.items()]
    for number, each in enumerate((*props, *things), start=1):
        each["id"] = number
    layers: list[Row] = [
        {"name": "terreno", "type": "tilelayer", **size}
        | {"data": [numbers.get(char, 0) for char in "".join(sheet.rows)]},
        {"name": "enfeites", "type": "objectgroup", "draworder": "topdown", "objects": props},
        {"name": "objetos", "type": "objectgroup", "draworder": "topdown", "objects": things},
    ]
    usual = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    return {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        **size,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(props) + len(things) + 1,
        "properties": _properties({TILESET: FORMAT}),
        "layers": [{"id": n, **usual, **layer} for n, layer in enumerate(layers, start=1)],
        "tilesets": [_tileset([terrain.id for terrain in terrains])],
    }


def _tileset(terrains: list[str]) -> Row:
    columns = WIDTH // TILE
    lines = math.ceil(len(terrains) / columns)
    return {
        "firstgid": 1,
        "name": TILESET,
        "image": f"{TILESET}.png",
        "imagewidth": WIDTH,
        "imageheight": lines * TILE,
        "tilewidth": TILE,
        "tileheight": TILE,
        "columns": columns,
        "tilecount": columns * lines,
        "margin": 0,
        "spacing": 0,
        "tiles": [
            {"id": n, "properties": _properties({"terrain": each})}
            for n, each in enumerate(terrains)
        ],
    }


def _box(x: int, y: int, width: int, height: int) -> Row:
    cells = {"x": x, "y": y, "width": width, "height": height}
    return {"rotation": 0, "visible": True} | {name: n * TILE for name, n in cells.items()}


def _properties(values: Row) -> list[Row]:
    kinds: dict[type, str] = {bool: "bool", int: "int", str: "string"}
    return [{"name": name, "type": kinds[type(v)], "value": v} for name, v in values.items()]


def _exported(name: str, sheet: ObjectSheet) -> Row:
    """Its box says where it is. Cells that make no rectangle are also spelt out, in `at`."""
    row = maps.object_row(sheet, {})
    cells = sheet.forms[-1].cells or [Point(0, 0)]
    left, top = min(cell.x for cell in cells), min(cell.y for cell in cells)
    width, height = max(c.x for c in cells) - left + 1, max(c.y for c in cells) - top + 1
    told = ("map", "kind", "" if " " in str(row["at"]) else "at")
    values = {n: v for n, v in row.items() if n not in told and v != BLANKS[Part.OBJECTS][n]}
    if "variants" in values:
        values["variants"] = json.dumps(values["variants"], ensure_ascii=False)
    described: Row = {"name": name, "type": row["kind"], "properties": _properties(values)}
    return described | _box(left, top, width, height)


def import_map(key: str, file: bytes) -> TiledImport:
    """For the map with this id. Raises Misprint with a reason for staff."""
    tiled = _read(file)
    layers = list(_flattened(tiled.layers, 0, 0))
    rows = _rows(tiled, [each for each in layers if each.type == "tilelayer" and each.visible])
    props: list[Prop] = []
    objects: dict[str, Row] = {}
    for layer in layers:
        for each in layer.objects:
            kind, (first, last) = each.type or each.class_name, _corners(tiled, layer, each)
            if kind == PROP:
                if each.name not in scenery().props:
                    raise Misprint(texts.STRANGE_PROP.format(each.name))
                props.append(Prop(each.name, first.x, first.y))
                continue
            name = slugify(each.name) or f"{kind}-{each.id}"
            if kind not in tuple(ObjectKind):
                kinds = ", ".join((*ObjectKind, PROP))
                raise Misprint(texts.STRANGE_KIND.format(each.name or each.id, kind or "", kinds))
            if f"{key}.{name}" in objects:
                raise Misprint(texts.TWICE.format(name))
            placed: Row = {"at": f"{first.x},{first.y}-{last.x},{last.y}"}
            objects[f"{key}.{name}"] = placed | _values(each) | {"map": key, "kind": kind}
    return TiledImport(rows=rows, props=props, objects=_sheets(key, rows, objects))


def _read(file: bytes) -> _Map:
    try:
        tiled = _Map.model_validate(read_json(file))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"])) or "layers"
        raise Misprint(texts.NOT_A_MAP.format(place)) from error
    except json.JSONDecodeError as error:
        broken = texts.BROKEN_JSON.format(error.lineno, error.colno)
        raise Misprint(broken if error.pos else texts.NOT_JSON) from error
    except ValueError as error:
        raise Misprint(texts.NOT_JSON) from error
    if tiled.orientation != "orthogonal":
        raise Misprint(texts.NOT_ORTHOGONAL.format(tiled.orientation))
    if tiled.infinite:
        raise Misprint(texts.INFINITE)
    if max(tiled.width, tiled.height) > LONGEST_SIDE:
        raise Misprint(texts.TOO_BIG.format(tiled.width, tiled.height, LONGEST_SIDE))
    return tiled


def _flattened(layers: list[_Layer], x: float, y: float) -> Iterator[_Layer]:
    """Bottom first, each with the offsets and the visibility of its groups."""
    for layer in layers:
        layer.offsetx, layer.offsety = layer.offsetx + x, layer.offsety + y
        for inner in layer.layers:
            inner.visible &= layer.visible
        yield layer
        yield from _flattened(layer.layers, layer.offsetx, layer.offsety)


def _rows(tiled: _Map, layers: list[_Layer]) -> list[str]:
    """The topmost tile is the terrain. Where there is none, it is darkness."""
    if not layers:
        raise Misprint(texts.NO_TILES)
    chars = {0: scenery().terrains["void"].char} | dict(_terrain_chars(tiled.tilesets))
    stacks = zip(*(_tiles(each, tiled.width * tiled.height) for each in layers), strict=True)
    tops = [next(filter(None, reversed(stack)), 0) for stack in stacks]
    for index, tile in enumerate(tops):
        if tile not in chars:
            raise Misprint(texts.STRANGE_TILE.format(index % tiled.width, index // tiled.width))
    cells = "".join(chars[tile] for tile in tops)
    return [cells[start : start + tiled.width] for start in range(0, len(cells), tiled.width)]


def _terrain_chars(tilesets: list[_Tileset]) -> Iterator[tuple[int, str]]:
    terrains = scenery().terrains
    for tileset in tilesets:
        if TILESET in (tileset.name or tileset.source).lower():
            yield from enumerate((each.char for each in terrains.values()), tileset.firstgid)
        for tile in tileset.tiles:
            if terrain := terrains.get(str(tile.values.get("terrain"))):
                yield tileset.firstgid + tile.id, terrain.char


def _tiles(layer: _Layer, count: int) -> list[int]:
    if layer.compression not in ("", "zlib", "gzip"):
        raise Misprint(texts.BAD_COMPRESSION.format(layer.name, layer.compression))
    tiles = layer.data
    if isinstance(tiles, str):
        try:
            packed = base64.b64decode(tiles)
            if layer.compression:
                packed = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, 4 * count + 1)
            tiles = list(struct.unpack(f"<{count}I", packed))
        except (ValueError, zlib.error, struct.error) as error:
            raise Misprint(texts.BAD_LAYER.format(layer.name)) from error
    if len(tiles) != count:
        raise Misprint(texts.BAD_LAYER.format(layer.name))
    return [tile & _TILE_NUMBER for tile in tiles]


def _corners(tiled: _Map, layer: _Layer, thing: _Object) -> tuple[Point, Point]:
    """A box goes to the nearest cells, and a point to the one that it is in."""

    def span(start: float, length: float, tile: int) -> tuple[int, int]:
        first = round(start / tile) if length >= tile / 2 else math.floor(start / tile)
        return first, first + max(1, round(length / tile)) - 1

    # An object that shows a tile is placed by its bottom.
    top = thing.y + layer.offsety - (thing.height if thing.gid else 0)
    across = span(thing.x + layer.offsetx, thing.width, tiled.tilewidth)
    down = span(top, thing.height, tiled.tileheight)
    return Point(across[0], down[0]), Point(across[1], down[1])


def _values(thing: _Object) -> Row:
    try:
        return thing.values | {"variants": read_json(str(thing.values.get("variants") or "[]"))}
    except ValueError as error:
        raise Misprint(texts.BAD_VARIANTS.format(thing.name)) from error


def _sheets(key: str, rows: list[str], objects: dict[str, Row]) -> dict[str, ObjectSheet]:
    home: Row = {"name": key, "chapter": key, "rows": "\n".join(rows)}
    story = read_story({Part.MAPS: {key: home}, Part.OBJECTS: objects})
    for flaw in story.misprints:
        raise Misprint(texts.IN_OBJECT.format(flaw.place.id.removeprefix(f"{key}."), flaw.message))
    return {name: maps.object_sheet(row, story.maps[key]) for name, row in objects.items()}
