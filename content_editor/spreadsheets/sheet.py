"""A draft table as a spreadsheet, with one line for each of its rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.db import models

from content_editor.editing.edits import Edit
from content_editor.spreadsheets import texts
from content_editor.spreadsheets.cells import BadCellError, Kind, OneOf, Whole, YesOrNo
from content_editor.spreadsheets.grids import Fault, FaultySheetError, Value, tidy
from content_editor.spreadsheets.lines import Column, Line, headers
from games.packs.rows import Row
from games.packs.tables import Table

KEY = "id"
#: Each costs a search for what was meant, and nobody reads more.
MOST_FAULTS = 200


@dataclass(slots=True)
class Reading:
    """What a file's lines ask of the draft."""

    edits: list[Edit] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    #: The first line about each row.
    line_of: dict[str, int] = field(default_factory=dict)

    def note(self, faults: Sequence[Fault]) -> None:
        self.faults += faults
        if len(self.faults) > MOST_FAULTS:
            raise FaultySheetError(Fault(None, texts.TOO_MANY_FAULTS), *self.faults)


def rows_of(model: type[models.Model], *others: str) -> OneOf:
    """A link to a row of this model, or to one of the others, which a file is about to create."""
    rows = model._default_manager.values_list("pk", "name")
    return OneOf([*((key, key) for key in others), *rows], writes_names=False)


def kind_of(column: "models.Field[object, object]") -> Kind:
    match column:
        case models.ForeignKey():
            return rows_of(column.target_field.model)
        case _ if column.choices:
            choices = [(str(code), str(name)) for code, name in column.flatchoices]
            return OneOf(choices, writes_names=True)
        case models.BooleanField():
            return YesOrNo()
        case models.IntegerField():
            return Whole()
    return Kind()


class Sheet:
    """Rows that a file leaves out stay as they are, and so do columns."""

    def __init__(
        self, title: str, table: Table, advice: str, kinds: Mapping[str, Kind] | None = None
    ) -> None:
        self.title = title
        self.table = table
        self.advice = advice
        self._kinds = kinds or {}

    def columns(self, new_keys: Sequence[str] = ()) -> list[Column]:
        meta = self.table.model._meta
        columns = [Column(KEY, str(meta.pk.verbose_name), Kind(), is_needed=True)]
        for each in (each for each in meta.fields if each.name in self.table.fields):
            kind = self._kinds.get(each.name) or kind_of(each)
            if each.related_model is self.table.model:
                kind = rows_of(self.table.model, *new_keys)
            columns.append(Column(each.name, str(each.verbose_name), kind))
        return columns

    def export(self) -> list[list[Value]]:
        columns = self.columns()
        return [
            [column.header for column in columns],
            *(
                [column.kind.write(each[column.name]) for column in columns]
                for each in self._lines()
            ),
        ]

    def _lines(self) -> Iterator[Row]:
        return (row | {KEY: key} for key, row in self.table.read().items())

    def read(self, lines: Sequence[Line]) -> Reading:
        current, known, reading = self.table.read(), rows_of(self.table.model), Reading()
        keyed: dict[str, Line] = {}
        key_column, *_ = self.columns()
        for line in lines:
            try:
                text = str(line.read(key_column))
                key = known.find(text) or text.lower()
            except FaultySheetError as error:
                reading.note(error.faults)
            except BadCellError as error:
                reading.faults.append(line.fault(str(error), key_column))
            else:
                if (first := keyed.setdefault(key, line)) is not line:
                    message = texts.REPEATED_ROW.format(key=text, line=first.number)
                    reading.faults.append(line.fault(message))
        _, *columns = self.columns([key for key in keyed if key not in current])
        for key, line in keyed.items():
            reading.line_of[key] = line.number
            try:
                row = self._row(key, line, columns, current.get(key))
            except FaultySheetError as error:
                reading.note(error.faults)
            else:
                reading.edits.append(
                    Edit(table=self.table, key=key, base=current.get(key), row=row)
                )
        return reading

    def _row(self, key: str, line: Line, columns: Sequence[Column], base: Row | None) -> Row:
        defaults = self._defaults()
        row = dict(base or defaults)
        if lacking := [each for each in columns if each.name not in row | line.cells]:
            message = texts.NEW_ROW_LACKS.format(key=key, columns=headers(lacking))
            raise FaultySheetError(line.fault(message))
        faults: list[Fault] = []
        for column in (each for each in columns if each.name in line.cells):
            try:
                value = line.read(column)
            except FaultySheetError as error:
                faults += error.faults
                continue
            if value is None:
                value = defaults.get(column.name)
            # Reading tidies spaces and line ends, which is no reason to change a row.
            stored = row.get(column.name)
            if not (isinstance(stored, str) and tidy(stored) == value):
                row[column.name] = value
        if faults:
            raise FaultySheetError(*faults)
        return row

    def _defaults(self) -> Row:
        return {
            each.name: each.get_default()
            for each in self.table.model._meta.fields
            if each.name in self.table.fields and (each.has_default() or each.blank)
        }
