"""Maps and their objects as the editor paints them, and back in the writers' own shorthand."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from content_editor.world.scripts import read_when, write_when
from content_editor.world.sheets import MapSheet, ObjectForm, ObjectSheet
from games.packs.rows import Row
from games.pokerpg.engine.saga.scenery import scenery
from games.pokerpg.engine.saga.story.conditions import Misprint
from games.pokerpg.engine.saga.story.fields import Fields
from games.pokerpg.engine.saga.story.map_reading import read_cells, read_map
from games.pokerpg.engine.saga.story.model import Cell, Map, ObjectKind, Part, Prop
from games.pokerpg.engine.views.saga import Point
from games.pokerpg.saga.rows import BLANKS

Marks = Mapping[str, Sequence[Point]]
#: These fields of a row say one thing between them, so they are written together.
DRAWING = ("rows", "legend", "props", "marks")


def map_of(key: str, row: Row | None) -> Map | None:
    """None if it cannot be read. A name or a chapter that is still missing is no obstacle."""
    with suppress(Misprint):
        return read_map(key, Fields({**row, "name": key, "chapter": key})) if row else None
    return None


def _points(cells: Sequence[Cell]) -> list[Point]:
    return [Point(*cell) for cell in cells]


def map_sheet(row: Row, where: Map) -> MapSheet:
    plain = {ord(c): scenery().terrains[terrain].char for c, terrain in where.terrains.items()}
    drawing = {
        "rows": [line.translate(plain) for line in where.rows],
        "props": sorted(where.props, key=lambda prop: (prop.y, prop.x)),
        "marks": {name: _points(cells) for name, cells in where.marks.items()},
    }
    return MapSheet.model_validate(row | drawing)


def map_row(sheet: MapSheet) -> Row:
    """A mark stays a character of the rows while it can, so a diff shows only what was painted."""
    terrains = {terrain.char: terrain.id for terrain in scenery().terrains.values()}
    if strange := set("".join(sheet.rows)) - terrains.keys():
        raise Misprint(f"“{min(strange)}” não é um terreno do catálogo.")
    ground = {(x, y): char for y, line in enumerate(sheet.rows) for x, char in enumerate(line)}
    drawn, props, in_use = dict(ground), dict.fromkeys(sheet.props), set(ground.values())
    legend: dict[str, str] = {}
    marks: dict[str, str] = {}
    for name, points in sheet.marks.items():
        cells = [(point.x, point.y) for point in points]
        under = {drawn.get(cell, "") for cell in cells}
        is_even = len(under) == 1 and under <= terrains.keys() - legend.keys()
        if is_even and name not in in_use and len(name) == 1 and name.strip():
            prop = _planted_on(cells, props)
            legend[name] = f"{terrains[under.pop()]} {prop}".strip()
            drawn |= dict.fromkeys(cells, name)
        elif cells:
            marks[name] = write_cells(points)
    rows = ["".join(drawn[x, y] for x in range(len(line))) for y, line in enumerate(sheet.rows)]
    return sheet.model_dump() | {
        "rows": "\n".join(rows),
        "legend": legend,
        "props": [f"{prop.id} {prop.x},{prop.y}" for prop in props],
        "marks": marks,
    }


def _planted_on(cells: list[Cell], props: dict[Prop, None]) -> str:
    """The prop that has its foot on each of these cells, which it takes out of `props`."""
    for shape in scenery().props.values():
        if all(Prop(shape.id, *shape.corner(cell)) in props for cell in cells):
            for cell in cells:
                props.pop(Prop(shape.id, *shape.corner(cell)), None)
            return shape.id
    return ""


def write_cells(cells: Sequence[Point], marks: Marks | None = None) -> str:
    for name, marked in (marks or {}).items():
        if cells and list(marked) == list(cells):
            return name
    if len(cells) > 1:
        first, last = cells[0], cells[-1]
        across, down = range(first.x, last.x + 1), range(first.y, last.y + 1)
        is_full = len(across) * len(down) == len(cells)
        if is_full and [Point(x, y) for y in down for x in across] == list(cells):
            return f"{first.x},{first.y}-{last.x},{last.y}"
    return " ".join(f"{cell.x},{cell.y}" for cell in cells)


def object_sheet(row: Row, where: Map | None) -> ObjectSheet:
    shared = BLANKS[Part.OBJECTS] | row | {"when": ""}
    overrides = [Fields(each).row for each in Fields(row).entries("variants")] or [{}]
    return ObjectSheet(
        map=str(row["map"]),
        when=read_when(row.get("when"), str(shared["talk"] or shared["character"])),
        forms=[_form(Fields(shared | each), where) for each in overrides],
    )


def _form(fields: Fields, where: Map | None) -> ObjectForm:
    cells: Sequence[Cell] = ()
    with suppress(Misprint):
        cells = read_cells(fields.text("at"), where) if where else ()
    words = ("character", "look", "label", "facing", "talk", "to", "replaces")
    return ObjectForm(
        when=read_when(fields.text("when")),
        kind=fields.choice("kind", ObjectKind),
        cells=_points(cells),
        hidden=fields.switch("hidden"),
        once=None if fields.row["once"] is None else fields.switch("once"),
        **{name: fields.text(name) for name in words},
    )


def object_row(sheet: ObjectSheet, marks: Marks) -> Row:
    """The last form is the object itself, and each variant says how it differs."""
    forms: list[Row] = [
        form.model_dump(mode="json", exclude={"cells", "when"})
        | {"at": write_cells(form.cells, marks), "when": write_when(form.when)}
        for form in sheet.forms
    ]
    shared = forms[-1] | {"when": ""}
    variants = [{name: v for name, v in form.items() if v != shared[name]} for form in forms]
    return shared | {
        "map": sheet.map,
        "when": write_when(sheet.when),
        "variants": [] if variants == [{}] else variants,
    }
