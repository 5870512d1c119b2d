"""One version of all the content: what a pack holds, or what one would hold if published."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from typing import TypedDict, TypeVar, cast

from games.packs.rows import Records
from games.packs.sections import Problem, Section, all_sections

Value = TypeVar("Value")


class StoredSection(TypedDict):
    format: int
    tables: Records


class Edition:
    """Never changes, so whatever is loaded from it is kept for as long as it lives."""

    def __init__(self, document: Mapping[str, StoredSection] | None = None) -> None:
        self.document = dict(document or {})
        self._derived: dict[object, object] = {}

    def records(self, section: Section[object]) -> Records:
        """A section's rows in today's format. An edition older than the section has none."""
        tables: Records = {}
        if stored := self.document.get(section.name):
            if stored["format"] > section.format:
                raise ValueError(f"o formato {stored['format']} é de uma versão mais nova do site")
            tables = stored["tables"]
            for upgrade in section.upgrades[stored["format"] - 1 :]:
                tables = upgrade(tables)
        return {table.name: tables.get(table.name, {}) for table in section.tables}

    def load(self, section: Section[Value]) -> Value:
        return self._keep(section, lambda: section.load(self.records(section)))

    def derive(self, build: Callable[["Edition"], Value]) -> Value:
        """Something assembled from several sections, built once."""
        return self._keep(build, lambda: build(self))

    def _keep(self, key: object, build: Callable[[], Value]) -> Value:
        if key not in self._derived:
            self._derived[key] = build()
        return cast(Value, self._derived[key])

    def with_tables(self, section: Section[object], tables: Records) -> "Edition":
        """A copy in which these tables replace the section's tables of the same names."""
        current = self.records(section)
        if (updated := current | tables) == current:
            return self
        stored = StoredSection(format=section.format, tables=updated)
        edition = Edition(self.document | {section.name: stored})
        for other in all_sections():
            if other is not section and other in self._derived:
                edition._derived[other] = self._derived[other]
        return edition

    def with_draft(self, sections: Iterable[Section[object]]) -> "Edition":
        edition = self
        for section in sections:
            edition = edition.with_tables(section, section.compile())
        return edition

    def digest(self) -> str:
        return _digest(self.document)

    def digest_of(self, section: Section[object]) -> str:
        return _digest(self.records(section))

    def problems(self) -> list[Problem]:
        return [problem for found in self.derive(problems_by_section).values() for problem in found]

    def unreadable_sections(self) -> list[Problem]:
        return [problem for section in all_sections() for problem in self.load_problems(section)]

    def load_problems(self, section: Section[object]) -> list[Problem]:
        try:
            self.load(section)
        except ValueError as error:
            return [Problem(row=section.title, message=f"Não deu para ler: {error}.")]
        return []

    def counts(self) -> dict[str, int]:
        return {name: n for section in all_sections() for name, n in section.count(self).items()}


def problems_by_section(edition: Edition) -> dict[Section[object], list[Problem]]:
    unreadable = {section: edition.load_problems(section) for section in all_sections()}
    # Checks read one another's sections, so they run only once every section loads.
    if any(unreadable.values()):
        return unreadable
    return {section: list(section.validate(edition)) for section in all_sections()}


def _digest(data: object) -> str:
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
