"""Every write to a career."""

from collections.abc import Iterable

from django.db import connection

from games.pokerpg.careers.models import Counter
from games.pokerpg.engine.career.counters import fold
from games.pokerpg.engine.journey.setup import Mode

# The ORM's upsert can only replace a value. SQLite and PostgreSQL both add with this one.
ADD = """
    INSERT INTO {table} (player_id, mode, measure, subject, total) VALUES {rows}
    ON CONFLICT (player_id, mode, measure, subject)
    DO UPDATE SET total = {table}.total + excluded.total
"""


def record(player_id: int, mode: Mode, events: Iterable[object]) -> None:
    """Adds a command's events, in at most one query. Call it in the transaction of the save."""
    # In one order, so that two journeys of one player cannot deadlock.
    marks = sorted(fold(events).items())
    if not marks:
        return
    rows = ", ".join(["(%s, %s, %s, %s, %s)"] * len(marks))
    values: list[str | int] = []
    for (measure, subject), count in marks:
        values += [player_id, mode.value, measure.value, subject, count]
    with connection.cursor() as cursor:
        cursor.execute(ADD.format(table=Counter._meta.db_table, rows=rows), values)
