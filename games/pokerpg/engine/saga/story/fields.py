"""Reads the fields of one row of a story, strictly."""

import re
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import TypeVar

from games.pokerpg.engine.saga.story.conditions import Condition, Misprint, read_condition

Choice = TypeVar("Choice", bound=StrEnum)
Value = TypeVar("Value")


class Fields:
    """A field that is null or empty is as good as absent. `close` refuses those never read."""

    def __init__(self, row: object) -> None:
        if not isinstance(row, Mapping):
            raise Misprint(f"Esperava campos no formato “nome: valor”, e veio “{row}”.")
        self.row: dict[str, object] = {str(name): value for name, value in row.items()}
        self._unread = set(self.row)

    def _get(self, name: str, kind: type[Value], wanted: str) -> Value | None:
        self._unread.discard(name)
        value = self.row.get(name)
        if value is None or value == "":
            return None
        if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
            raise Misprint(f"O campo “{name}” precisa ser {wanted}.")
        return value

    def text(self, name: str) -> str:
        return (self._get(name, str, "um texto") or "").strip()

    def verbatim(self, name: str) -> str:
        return self._get(name, str, "um texto") or ""

    def required(self, name: str) -> str:
        if text := self.text(name):
            return text
        raise Misprint(f"Falta o campo “{name}”.")

    def number(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self._get(name, int, "um número inteiro")
        value = default if value is None else value
        if value is None or not low <= value <= high:
            raise Misprint(f"O campo “{name}” vai de {low} a {high}.")
        return value

    def percent(self, name: str, low: int, high: int) -> int:
        """Written as a factor: 1.05."""
        value = self._get(name, object, "um número")
        value = 1 if value is None else value
        if not isinstance(value, int | float) or not low <= 100 * value <= high:
            raise Misprint(f"O campo “{name}” é um fator de {low / 100} a {high / 100}.")
        return round(100 * value)

    def switch(self, name: str, *, default: bool = False) -> bool:
        value = self._get(name, bool, "true ou false")
        return default if value is None else value

    def choice(self, name: str, options: type[Choice], default: Choice | None = None) -> Choice:
        return options(one_of(self.text(name) or default or "", list(options), name))

    def entries(self, name: str) -> list[object]:
        return list(self._get(name, list, "uma lista") or [])

    def words(self, name: str) -> tuple[str, ...]:
        return tuple(str(each) for each in self.entries(name))

    def pairs(self, name: str) -> dict[str, str]:
        found = self._get(name, dict, "uma lista de “nome: valor”") or {}
        return {str(key): str(value) for key, value in found.items()}

    def condition(self, name: str, conversation: str = "") -> Condition:
        return read_condition(self.text(name), conversation)

    def close(self) -> None:
        if self._unread:
            raise Misprint(f"O campo “{min(self._unread)}” não existe.")


def one_of(value: str, options: Collection[str], name: str) -> str:
    if value not in options:
        raise Misprint(f"“{value}” não serve para “{name}”. Use: {', '.join(options)}.")
    return value


def read_cell(text: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"(-?[0-9]{1,3}), ?(-?[0-9]{1,3})", text)
    return (int(found[1]), int(found[2])) if found else None
