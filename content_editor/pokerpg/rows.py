"""The rows that the editors read and send back. A number may be null: a field left blank."""

from typing import Generic, Literal, TypeVar

from pydantic import BaseModel

from content_editor.editing.edits import Edit
from games.pokerpg.content import tables

TableName = Literal["routes", "missions", "items", "badges"]
TABLES = {
    table.name: table for table in (tables.ROUTES, tables.MISSIONS, tables.ITEMS, tables.BADGES)
}


class ResidentEntry(BaseModel):
    species: str
    weight: int | None


class GuardianEntry(BaseModel):
    species: str
    level: int | None


class GiftEntry(BaseModel):
    item: str
    quantity: int | None


class NamedRow(BaseModel):
    name: str
    position: int
    is_retired: bool


class RouteRow(NamedRow):
    region: str
    kind: str
    biome: str
    atmosphere: str
    unlock_level: int | None
    min_level: int | None
    max_level: int | None
    herd_percent: int | None
    weather: str | None
    terrain: str | None
    residents: list[ResidentEntry]
    mythicals: list[str]
    alpha: GuardianEntry | None
    legendaries: list[GuardianEntry]


class MissionRow(NamedRow):
    description: str
    goal: str
    route: str | None
    species: list[str]
    target: int | None
    after: str | None
    shown_at_level: int | None
    shown_at_progress: int | None
    reward_money: int | None
    reward_item: str | None
    reward_quantity: int | None
    honour: str


class ItemRow(NamedRow):
    description: str
    category: str
    price: int | None


class BadgeRow(NamedRow):
    symbol: str
    description: str
    family: str
    gauge: str
    target: int | None
    second_gauge: str | None
    second_target: int | None
    boss: str | None
    money: int | None
    boon: str | None
    gifts: list[GiftEntry]


Shape = TypeVar("Shape", bound=NamedRow)


class RowEdit(BaseModel, Generic[Shape]):
    """`base` is the row as first seen, or null to create it. A null `row` deletes it."""

    base: Shape | None
    row: Shape | None


class DraftEdits(BaseModel):
    routes: dict[str, RowEdit[RouteRow]]
    missions: dict[str, RowEdit[MissionRow]]
    items: dict[str, RowEdit[ItemRow]]
    badges: dict[str, RowEdit[BadgeRow]]

    def as_list(self) -> list[Edit]:
        return [
            Edit(table=TABLES[name], key=key, base=edit["base"], row=edit["row"])
            for name, edits in self.model_dump().items()
            for key, edit in edits.items()
        ]
