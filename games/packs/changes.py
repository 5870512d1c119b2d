"""Which rows differ between two editions."""

from dataclasses import dataclass
from enum import StrEnum

from games.packs.editions import Edition
from games.packs.sections import Section, all_sections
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

    @property
    def url(self) -> str | None:
        return None if self.kind is ChangeKind.REMOVED else self.table.admin_url(self.key)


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
            changes.append(Change(table=table, key=key, label=table.label(key, row), kind=kind))
    return changes
