"""Every chance in the game, as tables that are ready to read."""

from dataclasses import dataclass

from games.pokerpg.engine.views.basics import Tag


@dataclass(frozen=True, slots=True)
class RateRow:
    label: str
    cells: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class RateTable:
    id: str
    title: str
    note: str
    #: The heading of the labels, then one for each cell.
    columns: list[str]
    rows: list[RateRow]


@dataclass(frozen=True, slots=True, kw_only=True)
class RateChapter:
    id: str
    title: str
    tables: list[RateTable]


@dataclass(frozen=True, slots=True, kw_only=True)
class RatesPage:
    #: Whose routes the page lists.
    region: str
    regions: list[Tag]
    chapters: list[RateChapter]
