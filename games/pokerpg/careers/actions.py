"""Every write to a career."""

from collections.abc import Iterable, Mapping

from django.db import connection

from accounts.models import Player
from games.pokerpg.careers.models import Counter
from games.pokerpg.careers.queries import career_of
from games.pokerpg.engine.career.counters import Mark, fold
from games.pokerpg.engine.journey.setup import Mode

# The ORM's upsert can only replace a value. SQLite and PostgreSQL both add with this one.
ADD = """
    INSERT INTO {table} (player_id, mode, measure, subject, total) VALUES {rows}
    ON CONFLICT (player_id, mode, measure, subject)
    DO UPDATE SET total = {table}.total + excluded.total
"""
#: Within the 999 parameters that Django counts on from SQLite.
ROWS_AT_ONCE = 190


def record(player_id: int, mode: Mode, events: Iterable[object]) -> None:
    """Adds a command's events, in at most one query. Call it in the transaction of the save."""
    _add(player_id, mode, fold(events))


def merge(guest: Player, player: Player) -> None:
    for mode, counts in career_of(guest).items():
        _add(player.pk, mode, counts)
    guest.counters.all().delete()


def _add(player_id: int, mode: Mode, counts: Mapping[Mark, int]) -> None:
    # In one order, so that two journeys of one player cannot deadlock.
    marks = sorted(counts.items())
    for start in range(0, len(marks), ROWS_AT_ONCE):
        batch = marks[start : start + ROWS_AT_ONCE]
        rows = ", ".join(["(%s, %s, %s, %s, %s)"] * len(batch))
        values: list[str | int] = []
        for (measure, subject), count in batch:
            values += [player_id, mode.value, measure.value, subject, count]
        with connection.cursor() as cursor:
            cursor.execute(ADD.format(table=Counter._meta.db_table, rows=rows), values)
