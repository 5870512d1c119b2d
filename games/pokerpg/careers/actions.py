"""Every write to a career."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import date
from uuid import UUID

from django.db import connection
from django.db.models import F

from accounts.models import Player
from games.pokerpg.careers.models import Award, Counter, Famer, FinishedJourney
from games.pokerpg.careers.queries import awarded, hall_of, ledger_of, ledger_of_marks
from games.pokerpg.engine.career.counters import Mark, fold
from games.pokerpg.engine.career.deeds import admitted
from games.pokerpg.engine.career.hall import HALL_MODES, HALL_SIZE, enshrine
from games.pokerpg.engine.career.outcome import figures_of
from games.pokerpg.engine.career.prizes import may_have_won, prizes_won
from games.pokerpg.engine.career.pursuits import Prize
from games.pokerpg.engine.content import Content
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


def record(
    player_id: int, journey_id: UUID | None, now: Situation, events: Iterable[object]
) -> list[Prize]:
    """Counts an entry's events, and returns what they won. Call it in the save's transaction.

    The journey that is named gets the credit for the prizes.
    """
    counts = admitted(fold(events), now.journey)
    if not counts:
        return []
    add(player_id, now.journey.mode, counts)
    if not may_have_won(counts, ledger_of_marks(player_id, counts), now.content):
        return []
    return review(player_id, now.content, journey_id)


def take_back(player_id: int, now: Situation, events: Iterable[object]) -> None:
    """Uncounts entries that an offline queue replaces. Any prize that they won stays."""
    own = Counter.objects.filter(player_id=player_id, mode=now.journey.mode)
    for (measure, subject), count in sorted(admitted(fold(events), now.journey).items()):
        counter = own.filter(measure=measure, subject=subject)
        counter.filter(total__lte=count).delete()
        counter.update(total=F("total") - count)


def review(player_id: int, content: Content, journey_id: UUID | None = None) -> list[Prize]:
    """Awards whatever the counters have won and the player does not hold yet."""
    held = awarded(player_id)
    fresh = [prize for prize in prizes_won(ledger_of(player_id), content) if prize not in held]
    Award.objects.bulk_create(
        (
            Award(player_id=player_id, kind=kind, subject=subject, journey_id=journey_id)
            for kind, subject in sorted(fresh)
        ),
        ignore_conflicts=True,
    )
    return fresh


def finish(player_id: int, journey_id: UUID, now: Situation, daily: date | None = None) -> None:
    """Call it in the transaction of the save that ends the journey."""
    journey, hero = now.journey, now.hero
    assert journey.result
    if journey.standing.is_test:
        return
    finished = FinishedJourney.objects.create(
        player_id=player_id,
        journey_id=journey_id,
        daily=daily,
        mode=journey.mode,
        forgoes_perks=journey.forgoes_perks,
        played_offline=journey.marks.played_offline,
        is_unverified=journey.marks.is_unverified,
        region=now.region.id,
        region_name=now.region.name,
        species=hero.species.base,
        form=hero.species_id,
        is_shiny=hero.is_shiny,
        name=hero.name,
        result=journey.result,
        **asdict(figures_of(journey)),
    )
    if journey.mode in HALL_MODES and not journey.marks.is_unverified:
        Famer.objects.create(journey=finished, pokemon=json.dumps(enshrine(hero)))
        _trim_hall(player_id)


def merge(guest: Player, player: Player) -> None:
    for mode, counts in ledger_of(guest.pk).career.items():
        add(player.pk, mode, counts)
    guest.counters.all().delete()
    awards = guest.awards.values("kind", "subject", "journey_id", "earned_at")
    Award.objects.bulk_create(
        (Award(player=player, **row) for row in awards), ignore_conflicts=True
    )
    guest.finished_journeys.update(player=player)
    _trim_hall(player.pk)


def add(player_id: int, mode: Mode, counts: Mapping[Mark, int]) -> None:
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


def _trim_hall(player_id: int) -> None:
    if surplus := list(hall_of(player_id).values_list("pk", flat=True)[HALL_SIZE:]):
        Famer.objects.filter(pk__in=surplus).delete()
