"""Every chance in the game, as tables that are ready to read."""

from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.declaring import small_view, view


@small_view
class RateRow:
    label: str
    cells: list[str]


@view
class RateTable:
    id: str
    title: str
    note: str
    #: The heading of the labels, then one for each cell.
    columns: list[str]
    rows: list[RateRow]


@view
class RateChapter:
    id: str
    title: str
    tables: list[RateTable]


@view
class RatesPage:
    #: Whose routes the page lists.
    region: str
    regions: list[Tag]
    chapters: list[RateChapter]
