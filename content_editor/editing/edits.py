"""A change to one draft row, and the reasons for which it may be refused."""

from dataclasses import dataclass

from games.packs.rows import Row
from games.packs.tables import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    table: Table
    key: str
    #: The row as its editor first saw it. None creates it.
    base: Row | None
    #: None deletes it. Fields that are left out stay as they are.
    row: Row | None

    @property
    def changed_fields(self) -> list[str]:
        base = self.base or {}
        return [name for name, value in (self.row or {}).items() if base.get(name) != value]


@dataclass(frozen=True, slots=True)
class RowFault:
    """Something wrong with a row, shown beside its field."""

    table: str
    key: str
    field: str | None
    message: str


@dataclass(frozen=True, slots=True)
class Collision:
    """A row that is no longer as its editor first saw it."""

    table: str
    key: str
    last_edit: str | None


class FaultyEditsError(Exception):
    def __init__(self, faults: list[RowFault]) -> None:
        self.faults = faults


class CollidingEditsError(Exception):
    def __init__(self, collisions: list[Collision]) -> None:
        self.collisions = collisions
