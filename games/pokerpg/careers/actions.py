"""Every write to a career."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import date
from uuid import UUID

from django.db import connection

from accounts.models import Player
from games.pokerpg.careers.models import Counter, FinishedJourney
from games.pokerpg.careers.queries import career_of
from games.pokerpg.engine.career.counters import Mark, fold
from games.pokerpg.engine.career.outcome import figures_of
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.situation import Situation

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


def finish(
    player_id: int, journey_id: UUID, now: Situation, daily: date | None = None
) -> FinishedJourney:
    """Call it in the transaction of the save that ends the journey."""
    journey, hero = now.journey, now.hero
    assert journey.result
    return FinishedJourney.objects.create(
        player_id=player_id,
        journey_id=journey_id,
        daily=daily,
        mode=journey.mode,
        forgoes_perks=journey.forgoes_perks,
        region=now.region.id,
        region_name=now.region.name,
        species=hero.species.base,
        form=hero.species_id,
        is_shiny=hero.is_shiny,
        name=hero.name,
        result=journey.result,
        **asdict(figures_of(journey)),
    )


def merge(guest: Player, player: Player) -> None:
    for mode, counts in career_of(guest).items():
        _add(player.pk, mode, counts)
    guest.counters.all().delete()
    guest.finished_journeys.update(player=player)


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
