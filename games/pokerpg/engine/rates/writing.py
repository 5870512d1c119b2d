"""How a rate is written, and how rows become a table."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from games.pokerpg.engine.content import Content
from games.pokerpg.engine.narration import rates as text
from games.pokerpg.engine.narration.journey.wording import decimal, number
from games.pokerpg.engine.views.rates import RateRow, RateTable

T = TypeVar("T")

#: Anything rarer reads better as "1 em 4.096".
_RAREST_PERCENTAGE = Fraction(1, 1000)


def chance(odds: Fraction) -> str:
    if 0 < odds < _RAREST_PERCENTAGE:
        return text.ONE_IN.format(times=odds.numerator, out_of=number(odds.denominator))
    return f"{decimal(100 * odds, 2)}%"


def percent(value: int) -> str:
    return chance(Fraction(value, 100))


def span(low: object, high: object) -> str:
    return text.SPAN.format(low=low, high=high)


def factor(value: Fraction) -> str:
    return f"×{decimal(value)}"


def shares(weights: Sequence[tuple[T, int]]) -> dict[T, Fraction]:
    """The chances that `Dice.weighted` gives."""
    total = sum(weight for _, weight in weights)
    return {option: Fraction(weight, total) for option, weight in weights}


def item_name(content: Content, item_id: str) -> str:
    item = content.item_by_id.get(item_id)
    return item.name if item else item_id


def table(
    table_id: str, rows: Iterable[Sequence[object]], *columns: str, **figures: object
) -> RateTable:
    """`figures` fill the table's words, and `columns` follow those that its words name."""
    words = text.TABLES[table_id]
    return RateTable(
        id=table_id,
        title=words.title.format(**figures),
        note=words.note.format(**figures),
        columns=[*(column.format(**figures) for column in words.columns), *columns],
        rows=[RateRow(str(label), [str(cell) for cell in cells]) for label, *cells in rows],
    )
