"""Counts the players above a score without visiting them: a Fenwick tree for each board.

A score's index falls as the score rises, and node n counts the indexes in (n - lowest bit of n, n].
So a write or a read touches at most one row for each bit, however many play.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db import connection

from games.pokerpg.rankings.models import Tally

#: Counts the whole board. Scores from here up, which no journey nears, would tie.
ROOT = 1 << 36

# The ORM's upsert can only replace a value. SQLite and PostgreSQL both add with this one.
SHIFT = """
    INSERT INTO {table} (board, node, players) VALUES {rows}
    ON CONFLICT (node, board) DO UPDATE SET players = {table}.players + excluded.players
"""
ROWS_AT_ONCE = 300


class Shift(NamedTuple):
    board: str
    score: int
    #: 1 for a best that arrives, -1 for one that leaves.
    players: int


class Count(NamedTuple):
    above: int
    in_all: int


def shift(shifts: Iterable[Shift]) -> None:
    """Call it once in a transaction: rows are locked in one order, so that none deadlock."""
    changes: Counter[tuple[str, int]] = Counter()
    for board, score, players in shifts:
        for node in _nodes_holding(score):
            changes[board, node] += players
    rows = [(*key, players) for key, players in sorted(changes.items()) if players]
    for start in range(0, len(rows), ROWS_AT_ONCE):
        batch = rows[start : start + ROWS_AT_ONCE]
        sql = SHIFT.format(
            table=Tally._meta.db_table, rows=", ".join(["(%s, %s, %s)"] * len(batch))
        )
        with connection.cursor() as cursor:
            cursor.execute(sql, [value for row in batch for value in row])


def count(board: str, score: int) -> Count:
    rows = Tally.objects.filter(board=board, node__in=[ROOT, *_nodes_above(score)])
    players = dict(rows.values_list("node", "players"))
    in_all = players.pop(ROOT, 0)
    return Count(above=sum(players.values()), in_all=in_all)


def _index(score: int) -> int:
    return max(1, ROOT - score)


def _nodes_holding(score: int) -> Iterator[int]:
    node = _index(score)
    while node <= ROOT:
        yield node
        node += node & -node


def _nodes_above(score: int) -> Iterator[int]:
    node = _index(score) - 1
    while node:
        yield node
        node -= node & -node
