"""Reads maps, and the objects that stand on them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from games.pokerpg.engine.saga.scenery import scenery
from games.pokerpg.engine.saga.story.conditions import Condition, Misprint
from games.pokerpg.engine.saga.story.fields import Fields, one_of, read_cell
from games.pokerpg.engine.saga.story.model import (
    Cell,
    Facing,
    Map,
    MapObject,
    ObjectKind,
    Prop,
    Variant,
    around,
)

LONGEST_SIDE = 128
_USED_UP = (ObjectKind.CHEST, ObjectKind.ENEMY, ObjectKind.TRIGGER)
_WIDE = (ObjectKind.DOOR, ObjectKind.EXIT, ObjectKind.TRIGGER, ObjectKind.DECORATION)


def read_map(key: str, fields: Fields) -> Map:
    rows = _rows(fields.required("rows"))
    cells: dict[str, list[Cell]] = {}
    for y, row in enumerate(rows):
        for x, char in enumerate(row):
            cells.setdefault(char, []).append((x, y))
    legend = {char: _entry(char, text) for char, text in fields.pairs("legend").items()}
    usual = {terrain.char: terrain.id for terrain in scenery().terrains.values()}
    terrains = {char: usual[char] for char in cells if char in usual and char not in legend}
    marks = {char: tuple(cells[char]) for char in cells if char not in terrains}
    terrains |= {char: legend[char][0] for char in marks if char in legend and legend[char][0]}
    terrains |= {c: _ground_around(marks[c], rows, terrains) for c in marks if c not in terrains}
    planted = [
        Prop(prop, *scenery().props[prop].corner(cell))
        for char, (_, prop) in sorted(legend.items())
        for cell in cells.get(char, ())
        if prop
    ]
    world = fields.text("world")
    position = read_cell(world)
    if world and not (position and all(0 <= each <= 100 for each in position)):
        raise Misprint("O campo “world” é “x,y”, cada um de 0 a 100.")
    drawn = Map(
        id=key,
        name=fields.required("name"),
        chapter=fields.required("chapter"),
        text=fields.text("text"),
        rows=rows,
        terrains=terrains,
        props=(*planted, *map(_prop, fields.words("props"))),
        marks=marks,
        world=position,
        inside=fields.text("inside"),
        wilds=fields.words("wilds"),
        biome=fields.text("biome"),
        mood=one_of(fields.text("mood") or scenery().moods[0], scenery().moods, "mood"),
    )
    listed = {name: read_cells(text, drawn) for name, text in fields.pairs("marks").items()}
    return replace(drawn, marks=marks | listed)


def _rows(text: str) -> tuple[str, ...]:
    rows = tuple(row.strip() for row in text.splitlines())
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise Misprint(f"Um mapa tem no máximo {LONGEST_SIDE} casas de lado.")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise Misprint(f"A linha {y} tem {len(row)} casas, e a linha 0 tem {len(rows[0])}.")
    return rows


def _entry(char: str, text: str) -> tuple[str, str]:
    """A terrain, a prop, or both."""
    words = text.split()
    terrain = words.pop(0) if words and words[0] in scenery().terrains else ""
    prop = words.pop(0) if words and words[0] in scenery().props else ""
    if words or len(char) != 1:
        raise Misprint(f"Na legenda, “{char}: {text}” não é um terreno nem um enfeite do catálogo.")
    return terrain, prop


def _ground_around(cells: tuple[Cell, ...], rows: tuple[str, ...], known: Mapping[str, str]) -> str:
    beside = Counter(
        known[rows[y][x]]
        for cell in cells
        for x, y in around(cell)
        if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] in known
    )
    terrains = scenery().terrains
    fit = [terrain for terrain in beside if terrains[terrain].walkable]
    return max(fit, key=beside.__getitem__, default=next(iter(terrains)))


def _prop(text: str) -> Prop:
    name, _, place = text.partition(" ")
    corner = read_cell(place.strip())
    if name not in scenery().props or corner is None:
        raise Misprint(f"“{text}” não é um enfeite do catálogo seguido de “x,y”.")
    return Prop(name, *corner)


def read_cells(text: str, where: Map) -> tuple[Cell, ...]:
    """Marks, cells and rectangles, with spaces between them."""
    cells: list[Cell] = []
    for word in text.replace(", ", ",").split():
        first, _, last = word.partition("-")
        low, high = read_cell(first), read_cell(last or first)
        if word in where.marks:
            cells += where.marks[word]
        elif low and high and where.contains(low) and where.contains(high):
            across, down = sorted((low[0], high[0])), sorted((low[1], high[1]))
            columns, lines = range(across[0], across[1] + 1), range(down[0], down[1] + 1)
            cells += [(x, y) for y in lines for x in columns]
        elif word in where.terrains:
            raise Misprint(f"“{word}” é um terreno; para ser marca, ponha-o na legenda do mapa.")
        else:
            raise Misprint(f"“{word}” não é uma marca nem uma casa de “{where.id}”.")
    return tuple(dict.fromkeys(cells))


def read_object(key: str, fields: Fields, where: Map) -> MapObject:
    """Its own `when` holds for every variant, on top of that variant's."""
    overrides = [Fields(each).row for each in fields.entries("variants")] or [{}]
    shared = {name: v for name, v in fields.row.items() if name not in ("map", "variants", "when")}
    when = fields.condition("when", fields.text("talk") or fields.text("character"))
    variants = tuple(_variant(key, Fields(shared | each), where, when) for each in overrides)
    return MapObject(id=key, map=where.id, variants=variants)


def _variant(key: str, fields: Fields, where: Map, always: Condition) -> Variant:
    kind = fields.choice("kind", ObjectKind)
    cells = read_cells(fields.required("at"), where)
    if len(cells) > 1 and kind not in _WIDE:
        raise Misprint(f"Este objeto ocupa uma casa só, e “at” aponta {len(cells)}.")
    is_character = kind is ObjectKind.CHARACTER
    character = fields.required("character") if is_character else fields.text("character")
    talk = fields.text("talk") or (character if is_character else "")
    replaces = fields.text("replaces")
    variant = Variant(
        id=key,
        kind=kind,
        when=Condition(always.groups + fields.condition("when", talk).groups),
        cells=cells,
        character=character,
        look=fields.text("look"),
        label=fields.text("label"),
        facing=fields.choice("facing", Facing, _facing(kind, cells, where)),
        talk=talk,
        to=fields.text("to"),
        is_hidden=fields.switch("hidden"),
        is_once=fields.switch("once", default=kind in _USED_UP),
        replaces=f"{where.id}.{replaces}" if replaces and "." not in replaces else replaces,
    )
    fields.close()
    return variant


def _facing(kind: ObjectKind, cells: tuple[Cell, ...], where: Map) -> Facing:
    """An exit points off the map."""
    if kind is not ObjectKind.EXIT:
        return Facing.SOUTH
    return max(Facing, key=lambda way: sum(not where.contains(way.step(cell)) for cell in cells))
