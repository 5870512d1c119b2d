"""Carries a pack's changes over to a live pack that has moved on since it was made."""

from games.packs.editions import Edition
from games.packs.rows import Row, Rows
from games.packs.sections import all_sections
from games.packs.tables import Table


class ConflictError(Exception):
    """Both sides changed one field in different ways. The message names it."""


def replay_changes(*, base: Edition, changed: Edition, onto: Edition) -> Edition:
    """`onto`, with every field that differs between `base` and `changed`."""
    for section in all_sections():
        versions = [edition.records(section) for edition in (base, changed, onto)]
        merged = {
            table.name: _merge_rows(table, *(records[table.name] for records in versions))
            for table in section.tables
        }
        onto = onto.with_tables(section, merged)
    return onto


def _merge_rows(table: Table, base: Rows, changed: Rows, onto: Rows) -> Rows:
    merged = {
        key: _merge_row(table, key, base.get(key), changed.get(key), onto.get(key))
        for key in onto | changed
    }
    return {key: row for key, row in merged.items() if row is not None}


def _merge_row(
    table: Table, key: str, base: Row | None, changed: Row | None, onto: Row | None
) -> Row | None:
    if changed in (base, onto):
        return onto
    if onto == base:
        return changed
    if base is None or changed is None or onto is None:
        raise ConflictError(table.label(key, changed or onto or {}))
    merged: Row = {}
    for name in onto | changed:
        is_untouched = changed.get(name) in (base.get(name), onto.get(name))
        if not is_untouched and onto.get(name) != base.get(name):
            raise ConflictError(f"{table.label(key, onto)} ({table.field_label(name)})")
        winner = onto if is_untouched else changed
        if name in winner:
            merged[name] = winner[name]
    return merged
