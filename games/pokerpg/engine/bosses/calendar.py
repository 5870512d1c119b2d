"""Whose week it is. It follows from the time alone, so no missed midnight can get it wrong."""

from datetime import date, datetime, timedelta, timezone

from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.content import Content, Region

#: Brazil has kept no summer time since 2019.
BRASILIA = timezone(timedelta(hours=-3))
FIRST_MONDAY = date(2026, 9, 28)
_EPOCH = int(datetime(*FIRST_MONDAY.timetuple()[:3], tzinfo=BRASILIA).timestamp())
_WEEK = 7 * 24 * 60 * 60


def week_at(now: int) -> int:
    """From 1, at a time in Unix seconds. Any time before the event is week 0."""
    return max(0, (now - _EPOCH) // _WEEK + 1)


def start_of(week: int) -> int:
    return _EPOCH + (week - 1) * _WEEK


def monday_of(week: int) -> date:
    return FIRST_MONDAY + timedelta(weeks=week - 1)


def rotation(content: Content) -> list[Boss]:
    return [boss for boss in content.bosses if not boss.is_retired]


def boss_of(week: int, content: Content) -> Boss | None:
    """For week 0, the first one to come."""
    bosses = rotation(content)
    return bosses[max(0, week - 1) % len(bosses)] if bosses else None


def home_of(boss: Boss, content: Content) -> Region | None:
    return next((each for each in content.regions if each.generation == boss.generation), None)
