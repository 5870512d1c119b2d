"""The story's draft seen as sheets, with an editor's unsaved work on top."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pydantic import ValidationError

from content_editor.editing.columns import column_faults
from content_editor.editing.edits import Collision, Edit, RowFault
from content_editor.world import maps, scripts, sheets, texts
from content_editor.world.sheets import SHAPES, Sheet, StoryEdits
from games.packs.authorship import last_edit
from games.packs.rows import Records, Row
from games.pokerpg.content.sections import SAGA
from games.pokerpg.engine.saga.story.conditions import Misprint
from games.pokerpg.engine.saga.story.fields import Fields
from games.pokerpg.engine.saga.story.model import Map, Part, Story
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.saga.section import TABLES


class Binder:
    """Reads the sheets of some records."""

    def __init__(self, records: Records) -> None:
        self.records = records
        self._maps: dict[str, Map | None] = {}

    def map(self, key: str) -> Map | None:
        if key not in self._maps:
            self._maps[key] = maps.map_of(key, self.records[Part.MAPS].get(key))
        return self._maps[key]

    def sheet(self, part: Part, key: str) -> Sheet | None:
        """None also for a row too broken for a form, which is mended in the admin."""
        with suppress(Misprint, ValidationError):
            row = self.records[part].get(key)
            return self._read(part, key, row) if row else None
        return None

    def table(self, part: Part) -> dict[str, Sheet]:
        return {key: sheet for key in self.records[part] if (sheet := self.sheet(part, key))}

    def _read(self, part: Part, key: str, row: Row) -> Sheet | None:
        match part:
            case Part.MAPS:
                where = self.map(key)
                return maps.map_sheet(row, where) if where else None
            case Part.OBJECTS:
                return maps.object_sheet(row, self.map(str(row["map"])))
            case Part.CONVERSATIONS:
                return scripts.read_conversation(str(row["script"]))
        epilogue = [
            {"text": entry.text("text"), "when": scripts.read_when(entry.text("when"))}
            for entry in map(Fields, Fields(row).entries("epilogue"))
        ]
        spelt = {"epilogue": epilogue, "fails_when": scripts.read_when(row.get("fails_when"))}
        return SHAPES[part].model_validate(row | spelt)


def row_of(sheet: Sheet, marks: maps.Marks) -> Row:
    match sheet:
        case sheets.MapSheet():
            return maps.map_row(sheet)
        case sheets.ObjectSheet():
            return maps.object_row(sheet, marks)
        case sheets.ConversationSheet():
            return {"script": scripts.write_conversation(sheet)}
    row: Row = sheet.model_dump()
    if isinstance(sheet, sheets.QuestSheet):
        row["fails_when"] = scripts.write_when(sheet.fails_when)
    if isinstance(sheet, sheets.QuestSheet | sheets.EndingSheet):
        row["epilogue"] = [
            {"text": each.text} | ({"when": scripts.write_when(each.when)} if each.when else {})
            for each in sheet.epilogue
        ]
    return row


@lru_cache(maxsize=2)
def _story_of(document: str) -> Story:
    """A test walks many steps on one story, and a story works much out only once."""
    return read_story(json.loads(document))


@dataclass(frozen=True, slots=True)
class Slip:
    """What keeps a sheet from being saved."""

    part: Part
    key: str
    message: str
    field: str | None = None
    path: scripts.Path | None = None

    @property
    def fault(self) -> RowFault:
        return RowFault(self.part, self.key, self.field, self.message)


class Drafting:
    """Saves nothing."""

    def __init__(self, work: StoryEdits) -> None:
        self.work = work
        self.stored = Binder(SAGA.compile())
        self.records = {name: dict(rows) for name, rows in self.stored.records.items()}
        self.edits: list[Edit] = []
        self._unwritten: list[Slip] = []
        for part in SHAPES:
            for key, edit in work.of(part).items():
                try:
                    self._apply(part, key, edit.row)
                except Misprint as misprint:
                    self._unwritten.append(Slip(part, key, str(misprint)))

    def _apply(self, part: Part, key: str, sheet: Sheet | None) -> None:
        base = self.records[part].get(key)
        row = self._row(part, key, sheet) if sheet else None
        if row is None:
            self.records[part].pop(key, None)
        else:
            self.records[part][key] = row
        if row != base:
            self.edits.append(Edit(table=TABLES[part], key=key, base=base, row=row))

    def _row(self, part: Part, key: str, sheet: Sheet) -> Row:
        """A field that was not touched stays as it was written, and goes on taking new defaults."""
        home = self.map_sheet(sheet.map) if isinstance(sheet, sheets.ObjectSheet) else None
        row = row_of(sheet, home.marks if home else {})
        before = self.stored.sheet(part, key)
        if before is None or part is Part.OBJECTS:
            return row
        as_it_was = row_of(before, {})
        changed = {name for name in row if row[name] != as_it_was[name]}
        if part is Part.MAPS and changed.intersection(maps.DRAWING):
            changed.update(maps.DRAWING)
        return self.stored.records[part][key] | {name: row[name] for name in changed}

    def map_sheet(self, key: str) -> sheets.MapSheet | None:
        edit = self.work.maps.get(key)
        sheet = edit.row if edit else self.stored.sheet(Part.MAPS, key)
        return sheet if isinstance(sheet, sheets.MapSheet) else None

    @cached_property
    def story(self) -> Story:
        return _story_of(json.dumps(self.records, sort_keys=True))

    def collisions(self) -> list[Collision]:
        return [
            Collision(part, key, last_edit(TABLES[part].model, key))
            for part in SHAPES
            for key, edit in self.work.of(part).items()
            if _data(edit.base) != _data(self.stored.sheet(part, key))
        ]

    def slips(self) -> list[Slip]:
        """A row is refused if it cannot be read. What it names may come later."""
        found = [*self._unwritten, *self._in_scripts(), *self._in_columns()]
        told = {(slip.part, slip.key) for slip in found}
        for flaw in self.story.misprints:
            part, key = flaw.place.part, flaw.place.id
            if part in SHAPES and key in self.work.of(part) and (part, key) not in told:
                found.append(Slip(part, key, texts.plainly(flaw.message, TABLES[part])))
        return found

    def _in_scripts(self) -> Iterator[Slip]:
        for key, edit in self.work.conversations.items():
            for path, message in (scripts.slips(edit.row) if edit.row else {}).items():
                yield Slip(Part.CONVERSATIONS, key, message, path=path)

    def _in_columns(self) -> Iterator[Slip]:
        for edit in self.edits:
            part = Part(edit.table.name)
            for fault in column_faults(edit, self.edits):
                message = texts.NO_LINES if edit.row == {"script": ""} else fault.message
                yield Slip(part, edit.key, message, fault.field)
            if "\\u0000" in json.dumps(edit.row).replace("\\\\", ""):
                yield Slip(part, edit.key, texts.NULL_CHARACTER)


def _data(sheet: Sheet | None) -> object:
    return sheet.model_dump() if sheet else None
