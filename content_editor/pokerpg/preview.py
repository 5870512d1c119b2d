"""What the engine makes of the draft with an editor's unsaved work on top."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from content_editor.editing.edits import Edit, RowFault
from content_editor.pokerpg.faults import faults_in
from content_editor.pokerpg.rows import TABLES
from games.packs.editions import Edition
from games.packs.rows import Row
from games.packs.sections import home_of
from games.packs.status import DraftStatus
from games.pokerpg.content import outlook
from games.pokerpg.engine.journey.wildlife.appearing import shares
from games.pokerpg.engine.spawns import spawn_table


@dataclass(frozen=True, slots=True)
class SpawnShare:
    weight: int | None
    percent: float


@dataclass(frozen=True, slots=True, kw_only=True)
class DraftPreview:
    #: These keep the edits from being saved.
    faults: list[RowFault]
    #: These keep the draft from being published.
    problems: list[RowFault]
    #: By species, on the route asked for.
    shares: dict[str, SpawnShare]
    #: By mission.
    asks: dict[str, str]


def preview(edits: Sequence[Edit], route_id: str | None) -> DraftPreview:
    faults = list(faults_in(edits))
    draft = draft_with(edits, faults)
    return DraftPreview(
        faults=faults,
        problems=list(_problems(draft)),
        shares=_shares(draft, route_id or ""),
        asks=outlook.asks(draft),
    )


def _problems(draft: Edition) -> Iterator[RowFault]:
    for problem in draft.problems():
        table, key = TABLES.get(problem.table or ""), problem.key
        # Another game may have a table of the same name.
        if table and key and problem.url == table.admin_url(key):
            yield RowFault(table.name, key, problem.field, problem.message)


def draft_with(edits: Sequence[Edit], faults: Sequence[RowFault] = ()) -> Edition:
    draft = DraftStatus().draft
    for table in dict.fromkeys(edit.table for edit in edits):
        section, _ = home_of(table.model)
        rows = dict(draft.records(section)[table.name])
        for edit in (each for each in edits if each.table is table):
            if edit.row is None:
                rows.pop(edit.key, None)
            elif row := _sound_part(edit.row, rows.get(edit.key), _faulty(edit, faults)):
                rows[edit.key] = row
        draft = draft.with_tables(section, {table.name: rows})
    return draft


def _faulty(edit: Edit, faults: Sequence[RowFault]) -> set[str]:
    own = (each for each in faults if (each.table, each.key) == (edit.table.name, edit.key))
    return {fault.field for fault in own if fault.field}


def _sound_part(row: Row, stored: Row | None, faulty: set[str]) -> Row | None:
    """A half-typed field keeps its stored value. In a new row, only words can wait."""
    if stored is None:
        return row if faulty <= {"name", "atmosphere", "description"} else None
    return stored | {name: value for name, value in row.items() if name not in faulty}


def _shares(draft: Edition, route_id: str) -> dict[str, SpawnShare]:
    place = outlook.place_of(draft, route_id)
    if place is None or not (spawns := spawn_table(*place)):
        return {}
    weights = {spawn.species: spawn.weight for spawn in spawns}
    found = shares(spawns, list(place[2].mythicals))
    return {key: SpawnShare(weights.get(key), float(100 * share)) for key, share in found.items()}
