"""Who lives on each route, as a spreadsheet with one line for each encounter."""

from collections.abc import Iterator, Sequence

from content_editor.editing.columns import complaints
from content_editor.editing.edits import Edit
from content_editor.spreadsheets import texts
from content_editor.spreadsheets.cells import OneOf, Whole, species
from content_editor.spreadsheets.grids import FaultySheetError
from content_editor.spreadsheets.lines import Column, Line
from content_editor.spreadsheets.sheet import Reading, Sheet, rows_of
from games.packs.rows import Row
from games.pokerpg.content.models import Encounter, Route
from games.pokerpg.content.tables import encounter_lists
from games.pokerpg.engine.validation import species_flaw

Role = Encounter.Role
#: The one figure that each role takes.
FIGURE_OF = {Role.RESIDENT: "weight", Role.ALPHA: "level", Role.LEGENDARY: "level"}
FIGURES = ("weight", "level")


class EncounterSheet(Sheet):
    """A route that a file mentions gets exactly the file's encounters. Others stay as they are."""

    def columns(self, new_keys: Sequence[str] = ()) -> list[Column]:
        def header(name: str) -> str:
            return str(getattr(Encounter._meta.get_field(name), "verbose_name", name))

        roles = OneOf(((role.value, role.label) for role in Role), writes_names=True)
        return [
            Column("route", str(Route._meta.verbose_name), rows_of(Route), is_needed=True),
            Column("role", header("role"), roles, is_needed=True),
            Column("species", header("species"), species(), is_needed=True),
            *(Column(name, header(name), Whole()) for name in FIGURES),
        ]

    def _lines(self) -> Iterator[Row]:
        order = ("route__region__generation", "route__position", "route", "position", "pk")
        found = Encounter.objects.order_by(*order).values("route", "role", "species", *FIGURES)
        return (dict(each) for each in found)

    def read(self, lines: Sequence[Line]) -> Reading:
        columns, reading = {column.name: column for column in self.columns()}, Reading()
        stored = {_identity(each): each for each in self._lines()}
        routes: dict[str, list[Row]] = {}
        seen: dict[tuple[object, ...], int] = {}
        for line in lines:
            try:
                encounter = {name: line.read(column) for name, column in columns.items()}
                if before := stored.get(_identity(encounter)):
                    encounter |= {name: before[name] for name in FIGURES if name not in line.cells}
                _check(line, encounter, columns, seen)
            except FaultySheetError as error:
                reading.note(error.faults)
                continue
            routes.setdefault(route := str(encounter["route"]), []).append(encounter)
            reading.line_of.setdefault(route, line.number)
        current = self.table.read()
        reading.edits = [
            Edit(
                table=self.table,
                key=key,
                base=current[key],
                row=current[key] | encounter_lists(its),
            )
            for key, its in routes.items()
        ]
        return reading


def _identity(encounter: Row) -> tuple[object, ...]:
    return encounter["route"], encounter["role"], encounter["species"]


def _check(
    line: Line, encounter: Row, columns: dict[str, Column], seen: dict[tuple[object, ...], int]
) -> None:
    role = Role(str(encounter["role"]))
    faults = []
    if flaw := species_flaw(str(encounter["species"])):
        faults.append(line.fault(flaw, columns["species"]))
    for name in FIGURES:
        if name == FIGURE_OF.get(role):
            messages = complaints(Encounter, name, encounter[name])
            faults += [line.fault(message, columns[name]) for message in messages]
        elif encounter[name] is not None:
            faults.append(line.fault(texts.NOT_FOR_ROLE.format(role=role.label), columns[name]))
    place = (encounter["route"], role) if role is Role.ALPHA else _identity(encounter)
    if (first := seen.setdefault(place, line.number)) != line.number:
        message = texts.SECOND_ALPHA if role is Role.ALPHA else texts.LISTED_TWICE
        name = str(species().write(encounter["species"]))
        faults.append(line.fault(message.format(species=name, line=first)))
    if faults:
        raise FaultySheetError(*faults)
