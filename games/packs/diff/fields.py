"""Compares two versions of a row, down to the values nested in its fields."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

from django.utils.formats import number_format
from django.utils.text import Truncator

from games.packs.rows import Row
from games.packs.tables import Table

#: The first of these that tells a list's entries apart pairs them across versions.
IDENTITIES = ("id", "key", "species", "item", "name")
#: Text of more words than this is compared word by word.
SHORT_TEXT = 4
LONGEST_VALUE = 300
BLANK = "em branco"


class Piece(NamedTuple):
    kind: Literal["same", "old", "new"]
    text: str


@dataclass(frozen=True)
class Difference:
    #: The row's own field, however deep the value lies.
    field: str
    path: tuple[str, ...]
    pieces: tuple[Piece, ...]

    @property
    def label(self) -> str:
        return " › ".join(self.path)

    def __str__(self) -> str:
        shapes = {"same": "{}", "old": "[-{}]", "new": "[+{}]"}
        return f"{self.label}: " + "".join(shapes[kind].format(text) for kind, text in self.pieces)


Found = Iterator[tuple[tuple[str, ...], tuple[Piece, ...]]]


@dataclass(frozen=True)
class Comparison:
    table: Table
    #: (field name, id) → the name of the row that a foreign key points at, if it is one.
    name_of: Callable[[str, object], str | None]

    def differences(self, before: Row, after: Row) -> list[Difference]:
        order = {name: n for n, name in enumerate(self.table.fields)}
        return [
            Difference(name, path, pieces)
            for name in sorted(after | before, key=lambda name: order.get(name, len(order)))
            for path, pieces in self._field((), name, before.get(name), after.get(name))
        ]

    def _field(self, path: tuple[str, ...], name: str, before: object, after: object) -> Found:
        if before == after or (_is_blank(before) and _is_blank(after)):
            return
        path = (*path, self.table.field_label(name))
        if summarise := self.table.wording.summaries.get(name):
            yield path, (Piece("same", summarise(before, after)),)
        elif isinstance(before, list | None) and isinstance(after, list | None):
            yield from self._list(path, name, _entries(before), _entries(after))
        else:
            yield from self._value(path, name, before, after)

    def _value(self, path: tuple[str, ...], name: str, before: object, after: object) -> Found:
        if isinstance(before, dict) and isinstance(after, dict):
            for key in after | before:
                yield from self._field(path, key, before.get(key), after.get(key))
        elif isinstance(before, str) and isinstance(after, str) and _is_long(before):
            yield path, tuple(_by_word(before, after))
        elif before is None and (len(path) == 1 or name not in self.table.wording.values):
            yield path, (Piece("new", self._show(name, after)),)
        else:
            old, new = self._show(name, before), self._show(name, after)
            yield path, (Piece("old", old), Piece("same", " → "), Piece("new", new))

    def _list(
        self, path: tuple[str, ...], name: str, before: list[object], after: list[object]
    ) -> Found:
        identity = _identity(before, after)
        old, new = _keyed(before, identity), _keyed(after, identity)
        if old is None or new is None:
            yield from self._sequence(path, name, before, after)
            return
        for key in old | new:
            if key not in new:
                yield path, (Piece("same", "sai "), Piece("old", self._show(name, old[key])))
            elif key not in old:
                yield path, (Piece("same", "entra "), Piece("new", self._show(name, new[key])))
            elif old[key] != new[key]:
                title = self._show(identity or name, json.loads(key))
                yield from self._value((*path, title), name, old[key], new[key])
        if [key for key in old if key in new] != [key for key in new if key in old]:
            order = ", ".join(self._show(identity or name, json.loads(key)) for key in new)
            yield path, (Piece("same", "nova ordem: "), Piece("new", order))

    def _sequence(
        self, path: tuple[str, ...], name: str, before: list[object], after: list[object]
    ) -> Found:
        """Entries with nothing to know them by: an insertion still leaves the others alone."""
        matcher = SequenceMatcher(None, [*map(_text, before)], [*map(_text, after)], autojunk=False)
        for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            if tag == "equal":
                continue
            for old, new in zip_longest(range(old_start, old_end), range(new_start, new_end)):
                place = (*path, f"nº {1 + (old if new is None else new)}")
                if new is None:
                    yield (
                        place,
                        (Piece("same", "sai "), Piece("old", self._show(name, before[old]))),
                    )
                elif old is None:
                    entered = Piece("new", self._show(name, after[new]))
                    yield place, (Piece("same", "entra "), entered)
                else:
                    yield from self._value(place, name, before[old], after[new])

    def _show(self, name: str, value: object) -> str:
        return Truncator(self._words(name, value)).chars(LONGEST_VALUE)

    def _words(self, name: str, value: object) -> str:
        if isinstance(value, list) and value:
            return ", ".join(self._words(name, entry) for entry in value)
        if isinstance(value, dict) and value:
            return self._record(value)
        if describe := self.table.wording.values.get(name):
            return describe(value)
        if _is_blank(value):
            return BLANK
        if isinstance(value, bool):
            return "sim" if value else "não"
        if known := self.table.choice_label(name, value) or self.name_of(name, value):
            return known
        if isinstance(value, int | float):
            return number_format(value, force_grouping=True)
        return str(value)

    def _record(self, record: Mapping[str, object]) -> str:
        identity = next((key for key in IDENTITIES if key in record), None)
        details = ", ".join(
            f"{self.table.field_label(key).lower()}: {self._words(key, value)}"
            for key, value in record.items()
            if key != identity and not _is_blank(value)
        )
        if identity is None:
            return details
        title = self._words(identity, record[identity])
        return f"{title} ({details})" if details else title


def _is_blank(value: object) -> bool:
    return value in (None, "", [], {})


def _is_long(text: str) -> bool:
    return len(text.split()) > SHORT_TEXT


def _entries(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _text(value: object) -> str:
    return json.dumps(value, sort_keys=True)


def _identity(*lists: list[object]) -> str | None:
    return next((key for key in IDENTITIES if all(_keyed(e, key) is not None for e in lists)), None)


def _keyed(entries: list[object], identity: str | None) -> dict[str, object] | None:
    """The entries by what names each, or None if nothing does. A short text names itself."""
    keyed: dict[str, object] = {}
    for entry in entries:
        if identity and isinstance(entry, dict) and identity in entry:
            keyed[_text(entry[identity])] = entry
        elif identity is None and isinstance(entry, str) and not _is_long(entry):
            keyed[_text(entry)] = entry
    return keyed if len(keyed) == len(entries) else None


def _by_word(before: str, after: str) -> Iterator[Piece]:
    old, new = (re.findall(r"\s*\S+\s*|\s+", text) for text in (before, after))
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(
        None, old, new
    ).get_opcodes():
        if old_start < old_end:
            yield Piece("same" if tag == "equal" else "old", "".join(old[old_start:old_end]))
        if tag != "equal" and new_start < new_end:
            yield Piece("new", "".join(new[new_start:new_end]))
