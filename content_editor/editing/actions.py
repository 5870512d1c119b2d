"""The one write of every editor."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from django.contrib.admin.models import ADDITION, CHANGE, DELETION, LogEntry
from django.db import transaction
from django.db.models import Model

from accounts.models import User
from accounts.permissions import require
from content_editor import texts
from content_editor.editing.edits import (
    CollidingEditsError,
    Collision,
    Edit,
    FaultyEditsError,
    RowFault,
)
from games.packs.authorship import last_edit
from games.packs.rows import Row, Rows
from games.packs.sections import all_sections
from games.packs.tables import Table
from games.packs.uses import uses_of, was_published

VERBS = {ADDITION: "add", CHANGE: "change", DELETION: "delete"}


@transaction.atomic
def save_edits(
    edits: Sequence[Edit],
    *,
    by: User,
    check: Callable[[Sequence[Edit]], Iterable[RowFault]],
) -> None:
    """All of the edits or none."""
    for edit in edits:
        meta = edit.table.model._meta
        require(by, f"{meta.app_label}.{VERBS[_action(edit)]}_{meta.model_name}")
    touched = {edit.table for edit in edits}
    tables = [table for section in all_sections() for table in section.tables if table in touched]
    stored = {table: _lock(table, edits) for table in tables}
    current = {table: table.read() for table in tables}
    if collisions := list(_collisions(edits, current)):
        raise CollidingEditsError(collisions)
    edits = [edit for edit in edits if edit.base != edit.row]
    if faults := list(check(edits)):
        raise FaultyEditsError(faults)

    for table in tables:
        own = [edit for edit in edits if edit.table is table]
        table.write({e.key: current[table].get(e.key, {}) | e.row for e in own if e.row})
    doomed = [(edit, stored[edit.table][edit.key]) for edit in edits if edit.row is None]
    if faults := list(_deletion_faults(doomed)):
        raise FaultyEditsError(faults)
    for edit in edits:
        _log(edit, by)
    for table in reversed(tables):
        table.remove([edit.key for edit, _ in doomed if edit.table is table])


def _action(edit: Edit) -> int:
    if edit.row is None:
        return DELETION
    return ADDITION if edit.base is None else CHANGE


def _lock(table: Table, edits: Sequence[Edit]) -> dict[str, Model]:
    keys = [edit.key for edit in edits if edit.table is table]
    rows = table.model._default_manager.filter(pk__in=keys).order_by("pk").select_for_update()
    return {str(row.pk): row for row in rows}


def _collisions(edits: Sequence[Edit], current: dict[Table, Rows]) -> Iterator[Collision]:
    for edit in edits:
        if not _is_still(edit.base, current[edit.table].get(edit.key)):
            yield Collision(edit.table.name, edit.key, last_edit(edit.table.model, edit.key))


def _is_still(base: Row | None, row: Row | None) -> bool:
    if base is None or row is None:
        return base is row
    return all(row.get(name) == value for name, value in base.items())


def _deletion_faults(doomed: list[tuple[Edit, Model]]) -> Iterator[RowFault]:
    leaving = {(edit.table, edit.key) for edit, _ in doomed}
    for edit, row in doomed:
        if uses := [use.label for use in uses_of(row) if (use.table, use.key) not in leaving]:
            yield RowFault(edit.table.name, edit.key, None, texts.IN_USE.format("; ".join(uses)))
        elif was_published(row):
            yield RowFault(edit.table.name, edit.key, None, texts.WAS_PUBLISHED)


def _log(edit: Edit, by: User) -> None:
    action = _action(edit)
    message: list[dict[str, object]] | str = ""
    if action == ADDITION:
        message = [{"added": {}}]
    elif action == CHANGE:
        fields = [edit.table.field_label(name) for name in edit.changed_fields]
        message = [{"changed": {"fields": fields}}]
    rows = edit.table.model._default_manager.filter(pk=edit.key)
    LogEntry.objects.log_actions(by.pk, rows, action, message)
