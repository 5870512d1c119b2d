"""Which rows, and which of their fields, differ between two editions."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from games.packs.diff.fields import Comparison, Difference
from games.packs.editions import Edition
from games.packs.sections import Section, all_sections, home_of
from games.packs.tables import Table


class ChangeKind(StrEnum):
    ADDED = "inclusão"
    EDITED = "alteração"
    REMOVED = "remoção"


@dataclass(frozen=True, kw_only=True)
class Change:
    table: Table
    key: str
    label: str
    kind: ChangeKind
    section: Section[object]
    old: Edition
    new: Edition

    @property
    def url(self) -> str | None:
        return None if self.kind is ChangeKind.REMOVED else self.table.admin_url(self.key)

    @cached_property
    def differences(self) -> list[Difference]:
        """Of a new row, all that it holds; of a removed one, nothing."""
        if self.kind is ChangeKind.REMOVED:
            return []
        before, after = (
            edition.records(self.section)[self.table.name].get(self.key, {})
            for edition in (self.old, self.new)
        )
        return Comparison(self.table, self._name_of).differences(before, after)

    def _name_of(self, field: str, key: object) -> str | None:
        column = self.table.column(field)
        if column is None or not isinstance(column.related_model, type):
            return None
        try:
            section, table = home_of(column.related_model)
        except LookupError:
            return None
        rows = self.old.records(section)[table.name] | self.new.records(section)[table.name]
        return str(rows.get(str(key), {}).get("name", key))


def changes_between(old: Edition, new: Edition) -> list[tuple[Section[object], list[Change]]]:
    """The sections that differ, each with its rows that do."""
    found = [(section, _changes_in(section, old, new)) for section in all_sections()]
    return [(section, changes) for section, changes in found if changes]


def _changes_in(section: Section[object], old: Edition, new: Edition) -> list[Change]:
    old_records, new_records = old.records(section), new.records(section)
    changes = []
    for table in section.tables:
        before, after = old_records[table.name], new_records[table.name]
        for key, row in (before | after).items():
            if before.get(key) == after.get(key):
                continue
            kind = ChangeKind.EDITED
            if key not in before:
                kind = ChangeKind.ADDED
            elif key not in after:
                kind = ChangeKind.REMOVED
            label = table.label(key, row)
            changes.append(
                Change(
                    table=table, key=key, label=label, kind=kind, section=section, old=old, new=new
                )
            )
    return changes
