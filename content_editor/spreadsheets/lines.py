"""Finds a table in a file: its header, wherever that is, and the lines below it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from content_editor.spreadsheets import texts
from content_editor.spreadsheets.cells import BadCellError, Kind, fold
from content_editor.spreadsheets.grids import Fault, FaultySheetError, Grid, read_grids

#: Filled lines that may come before the header, such as a title and a date.
HEADER_WITHIN = 20


@dataclass(frozen=True, slots=True)
class Column:
    #: The field's name in a pack, which is accepted as a header too.
    name: str
    header: str
    kind: Kind
    #: The file cannot be read without it.
    is_needed: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    #: By column name. It has only the columns that the file has.
    cells: dict[str, str]

    def fault(self, message: str, column: Column | None = None) -> Fault:
        if column:
            message = texts.IN_COLUMN.format(column=column.header, message=message)
        return Fault(self.number, message)

    def read(self, column: Column) -> object:
        text = self.cells.get(column.name, "")
        try:
            if column.is_needed and not text:
                raise BadCellError(texts.EMPTY)
            return column.kind.read(text)
        except BadCellError as error:
            raise FaultySheetError(self.fault(str(error), column)) from None


@dataclass(frozen=True, slots=True)
class Found:
    lines: list[Line]
    #: Headers that name no column.
    ignored: list[str]


def find_table(data: bytes, columns: Sequence[Column]) -> Found:
    spellings = {fold(text): column for column in columns for text in (column.name, column.header)}
    needed = [column for column in columns if column.is_needed]
    candidates: list[tuple[Grid, int, list[str]]] = []
    unreadable: list[FaultySheetError] = []
    for grid in read_grids(data):
        try:
            for number, cells in islice(grid.lines, HEADER_WITHIN):
                named = [spellings.get(fold(cell)) for cell in cells]
                if all(column in named for column in needed) and sum(map(bool, cells)) > 1:
                    candidates.append((grid, number, cells))
                    break
        except FaultySheetError as error:
            # Splitting a good CSV at the wrong delimiter may look like broken quotes.
            unreadable += [] if grid.delimiter else [error]
    if not candidates:
        missing = Fault(None, texts.NO_HEADER.format(columns=headers(needed)))
        raise unreadable[0] if unreadable else FaultySheetError(missing)
    if len(candidates) > 1 and not candidates[0][0].delimiter:
        names = ", ".join(grid.name for grid, _, _ in candidates)
        raise FaultySheetError(Fault(None, texts.MANY_SHEETS.format(names=names)))

    grid, number, header = candidates[0]
    places = [spellings.get(fold(cell)) for cell in header]
    for column in columns:
        if places.count(column) > 1:
            raise FaultySheetError(
                Fault(number, texts.REPEATED_COLUMN.format(column=column.header))
            )
    if sum(map(bool, places)) == 1:
        others = headers([column for column in columns if not column.is_needed])
        raise FaultySheetError(Fault(number, texts.NOTHING_TO_SET.format(columns=others)))
    if not (lines := list(_lines_below(grid, header, places))):
        raise FaultySheetError(Fault(number, texts.NO_LINES))
    ignored = [cell for cell, column in zip(header, places, strict=True) if cell and not column]
    return Found(lines, ignored)


def headers(columns: Sequence[Column]) -> str:
    return ", ".join(f"“{column.header}”" for column in columns)


def _lines_below(grid: Grid, header: list[str], places: list[Column | None]) -> Iterator[Line]:
    for number, cells in grid.lines:
        if grid.delimiter and any(cells[len(places) :]):
            message = texts.TOO_MANY_VALUES.format(delimiter=grid.delimiter)
            raise FaultySheetError(Fault(number, message))
        known = {column.name: cell for column, cell in zip(places, cells, strict=False) if column}
        if not any(known.values()) or cells == header:
            continue
        if cut := next(filter(None, places[len(cells) :]), None):
            raise FaultySheetError(Fault(number, texts.TOO_FEW_VALUES.format(column=cut.header)))
        yield Line(number, known)
