"""Content as plain JSON rows, and the merge that brings new defaults into it. Needs no Django."""

from typing import TypeAlias

#: Field name → JSON value.
Row: TypeAlias = dict[str, object]
#: Stable id → row.
Rows: TypeAlias = dict[str, Row]
#: Table name → rows: all that one section holds.
Records: TypeAlias = dict[str, Rows]


def merge_defaults(current: Rows, *, before: Rows, after: Rows) -> Rows:
    """The rows of `current` to add or replace now that the defaults went from `before` to `after`.

    A field follows the defaults for as long as it still holds the earlier default. A row that was
    shipped before and is gone from `current` was deleted on purpose, and stays deleted.
    """
    updates: Rows = {}
    for key, default in after.items():
        if key not in current:
            if key not in before:
                updates[key] = default
        elif key in before:
            merged = _merge_row(current[key], before[key], default)
            if merged != current[key]:
                updates[key] = merged
    return updates


def _merge_row(current: Row, before: Row, after: Row) -> Row:
    def is_edited(field: str) -> bool:
        return field in before and field in current and current[field] != before[field]

    return current | {field: value for field, value in after.items() if not is_edited(field)}
