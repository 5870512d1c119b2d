"""Reads one CSV file, also after a spreadsheet has saved it, and says where it is wrong."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

#: How far down the header may be, below a title.
HEADER_LINES = 10
WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,9})(?:[.,]0{1,2})?")
ANY_ID = range(1, 1_000_000)


class PokeapiError(Exception):
    """The figures could not be had, for a reason that an operator can read."""


@dataclass(frozen=True)
class Line:
    file: str
    number: int
    cells: dict[str, str]

    def error(self, complaint: str) -> PokeapiError:
        return PokeapiError(f"{self.file}, linha {self.number}: {complaint}.")

    def integer(self, column: str, allowed: range = ANY_ID) -> int:
        found = WHOLE_NUMBER.fullmatch(self.cells[column])
        if not found or int(found[1]) not in allowed:
            raise self.error(
                f"“{column}” precisa ser um número inteiro de {allowed[0]} a {allowed[-1]}, "
                f"e veio “{self.cells[column][:40]}”"
            )
        return int(found[1])


def read_lines(file: str, data: bytes, columns: tuple[str, ...]) -> list[Line]:
    """The lines below the header, with just these columns. There is at least one."""
    text = _decode(data)
    for delimiter in ",;\t":
        rows = _rows(file, text, delimiter)
        for number, cells in rows:
            header = [cell.lower() for cell in cells]
            if set(columns) <= set(header):
                lines = [_line(file, *row, header, columns) for row in rows]
                if not lines:
                    raise PokeapiError(f"{file}, linha {number}: não há nada abaixo do cabeçalho.")
                return lines
            if number >= HEADER_LINES:
                break
    raise PokeapiError(f"{file}, linha 1: falta um cabeçalho com as colunas {', '.join(columns)}.")


def _decode(data: bytes) -> str:
    """The columns that matter are ASCII, so a wrong guess at the rest does no harm."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")


def _rows(file: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise PokeapiError(f"{file}, linha {reader.line_num}: não é um CSV válido.") from error


def _line(
    file: str, number: int, cells: list[str], header: list[str], columns: tuple[str, ...]
) -> Line:
    by_name = dict(zip(header, cells, strict=False))
    line = Line(file, number, by_name)
    if missing := [column for column in columns if column not in by_name]:
        raise line.error(f"a linha acaba antes da coluna “{missing[0]}”")
    if any(cells[len(header) :]):
        raise line.error("há mais valores do que colunas")
    return line
