"""CSV and XLSX files as grids of text. A cell never becomes a formula."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from content_editor.spreadsheets import texts

MAX_MEGABYTES = 1
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_UNZIPPED_BYTES = 30 * 2**20
MAX_LINES = 10_000
MAX_COLUMNS = 60
WIDEST_COLUMN = 60
#: The apostrophes are here so that guarding and unguarding undo each other for any text.
FORMULA = re.compile(r"'*[=+\-@\t\r]")

Value = str | int | None


@dataclass(frozen=True, slots=True)
class Fault:
    line: int | None
    message: str

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        return texts.AT_LINE.format(line=self.line, message=self.message)


class FaultySheetError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


@dataclass(frozen=True, slots=True, kw_only=True)
class Grid:
    """One way to read a file: a tab of a workbook, or a CSV split at one delimiter."""

    name: str
    delimiter: str | None = None
    #: With the number that a spreadsheet shows for each. It may raise FaultySheetError.
    lines: Iterator[tuple[int, list[str]]]


def read_grids(data: bytes) -> list[Grid]:
    """Goes by the content, whatever the file's name says."""
    if len(data) > MAX_BYTES:
        raise FaultySheetError(Fault(None, texts.TOO_BIG.format(megabytes=MAX_MEGABYTES)))
    if data.startswith(b"PK\x03\x04"):
        return _tabs(data)
    text = _decode(data)
    if "\0" in text:
        raise FaultySheetError(Fault(None, texts.NOT_A_SPREADSHEET))
    return [Grid(name=mark, delimiter=mark, lines=_csv_lines(text, mark)) for mark in ";,\t"]


def _decode(data: bytes) -> str:
    """Excel saves "CSV" in Windows-1252, "CSV UTF-8" with a mark, and "Unicode text" in UTF-16."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def tidy(text: str) -> str:
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", text)).strip()


def _csv_lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cells):
                _require_room(number, cells)
                yield number, [_unguard(tidy(cell)) for cell in cells]
    except csv.Error:
        raise FaultySheetError(Fault(number + 1, texts.BROKEN_CSV)) from None


def _require_room(number: int, cells: Sequence[object]) -> None:
    if number > MAX_LINES or any(cells[MAX_COLUMNS:]):
        message = texts.TOO_MANY_CELLS.format(lines=MAX_LINES, columns=MAX_COLUMNS)
        raise FaultySheetError(Fault(None, message))


def _tabs(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNZIPPED_BYTES:
                raise ValueError("too big once unzipped")
        values, sources = _cells_by_tab(data, results=True), _cells_by_tab(data, results=False)
    # openpyxl lets through whatever its zip and XML parsers raise.
    except Exception as error:
        raise FaultySheetError(Fault(None, texts.NOT_A_SPREADSHEET)) from error
    return [Grid(name=tab, lines=_tab_lines(values[tab], sources[tab])) for tab in values]


def _cells_by_tab(data: bytes, *, results: bool) -> dict[str, list[Sequence[object]]]:
    """With the formulas' results, or with the formulas themselves."""
    found: dict[str, list[Sequence[object]]] = {}
    with warnings.catch_warnings(action="ignore"):
        for tab in load_workbook(io.BytesIO(data), read_only=True, data_only=results).worksheets:
            # Some programs record the tab's size wrongly, which would cut it short.
            tab.reset_dimensions()
            lines = tab.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True)
            found[tab.title] = list(islice(lines, MAX_LINES + 1))
    return found


def _tab_lines(
    values: list[Sequence[object]], sources: list[Sequence[object]]
) -> Iterator[tuple[int, list[str]]]:
    for number, (cells, formulas) in enumerate(zip(values, sources, strict=True), start=1):
        for column, (cell, formula) in enumerate(zip(cells, formulas, strict=True), start=1):
            if formula is not None and formula != cell and _is_no_result(cell):
                name = f"{get_column_letter(column)}{number}"
                raise FaultySheetError(Fault(number, texts.UNCALCULATED.format(cell=name)))
        if any(words := [_text_of(cell) for cell in cells]):
            _require_room(number, words)
            yield number, words


def _is_no_result(cell: object) -> bool:
    return cell is None or str(cell).startswith("#")


def _text_of(cell: object) -> str:
    if isinstance(cell, float):
        # With four decimals, 1.234 cannot pass for a thousand and more.
        return str(int(cell)) if cell.is_integer() else f"{cell:.4f}".replace(".", ",")
    return "" if cell is None else tidy(str(cell))


def _unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def write_csv(title: str, lines: Sequence[Sequence[Value]]) -> bytes:
    """As Excel in Brazil opens it with a double click."""
    stream = io.StringIO(newline="")
    csv.writer(stream, delimiter=";").writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in cells]
        for cells in lines
    )
    return stream.getvalue().encode("utf-8-sig")


def write_xlsx(title: str, lines: Sequence[Sequence[Value]]) -> bytes:
    book = Workbook()
    tab = book.worksheets[0]
    tab.title = title
    tab.freeze_panes = "B2"
    for row, cells in enumerate(lines, start=1):
        for column, value in enumerate(cells, start=1):
            if isinstance(value, str):
                cell = tab.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", value))
                cell.data_type = "s"
                cell.quotePrefix = bool(FORMULA.match(value))
            else:
                tab.cell(row, column, value)
    for column, cells in enumerate(zip(*lines, strict=True), start=1):
        width = 2 + max(len(str(value or "")) for value in cells)
        tab.column_dimensions[get_column_letter(column)].width = min(width, WIDEST_COLUMN)
        tab.cell(1, column).font = Font(bold=True)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


WRITERS = {"csv": write_csv, "xlsx": write_xlsx}
