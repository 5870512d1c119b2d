"""Importing a spreadsheet into the draft: a plan that can be shown, and then all of it or none."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from accounts.models import User
from content_editor.editing.actions import save_edits
from content_editor.editing.edits import CollidingEditsError, Edit, RowFault
from content_editor.pokerpg.faults import faults_in
from content_editor.spreadsheets import texts
from content_editor.spreadsheets.grids import Fault, FaultySheetError
from content_editor.spreadsheets.lines import find_table
from content_editor.spreadsheets.sheet import Reading, Sheet
from games.packs.changes import Change, changes_between
from games.packs.problems import Problem
from games.packs.published import edition_on
from games.packs.sections import Section, all_sections, home_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    edits: list[Edit]
    changes: list[tuple[Section[object], list[Change]]]
    remarks: list[str]
    #: What it would break in other tables. That blocks publishing, and not the import.
    problems: list[Problem]

    @property
    def fingerprint(self) -> str:
        """Differs if the same file would now do something else."""
        story = [(edit.key, edit.base, edit.row) for edit in self.edits]
        return hashlib.sha256(repr(story).encode()).hexdigest()


def plan_import(sheet: Sheet, data: bytes) -> Plan:
    """Changes nothing. Raises FaultySheetError with every faulty line."""
    found = find_table(data, sheet.columns())
    reading = sheet.read(found.lines)
    edits = [edit for edit in reading.edits if edit.row != edit.base]
    _refuse([*reading.faults, *_at_lines(sheet, reading, list(faults_in(edits)))])

    section, table = home_of(sheet.table.model)
    draft = edition_on().with_draft(all_sections())
    rows = draft.records(section)[table.name] | {edit.key: edit.row or {} for edit in edits}
    outcome = draft.with_tables(section, {table.name: rows})
    known = draft.problems() if edits else []
    problems = [each for each in outcome.problems() if each not in known] if edits else []
    own = [
        RowFault(table.name, each.key, each.field, each.message)
        for each in problems
        if each.table == table.name and each.key in reading.line_of
    ]
    _refuse(list(_at_lines(sheet, reading, own)))
    return Plan(
        edits=edits,
        changes=changes_between(draft, outcome),
        remarks=[texts.IGNORED_COLUMN.format(column=header) for header in found.ignored],
        problems=problems,
    )


def import_sheet(plan: Plan, *, by: User) -> None:
    try:
        save_edits(plan.edits, by=by, check=faults_in)
    except CollidingEditsError:
        raise FaultySheetError(Fault(None, texts.MOVED_ON)) from None


def _at_lines(sheet: Sheet, reading: Reading, faults: list[RowFault]) -> Iterator[Fault]:
    headers = {column.name: column.header for column in sheet.columns()}
    for fault in faults:
        message = fault.message
        if fault.field in headers:
            message = texts.IN_COLUMN.format(column=headers[fault.field], message=message)
        yield Fault(reading.line_of[fault.key], message)


def _refuse(faults: list[Fault]) -> None:
    if faults:
        raise FaultySheetError(*sorted(faults, key=lambda fault: fault.line or 0))
