from datetime import UTC, datetime, timedelta

import pytest

from games.pokerpg.engine.bosses.calendar import start_of


class Clock:
    def set(self, week, **later):
        self.now = datetime.fromtimestamp(start_of(week), UTC) + timedelta(**later)

    def advance(self, **by):
        self.now += timedelta(**by)


@pytest.fixture
def clock(monkeypatch):
    """It starts in Mewtwo's week, whose home is Kanto."""
    clock = Clock()
    clock.set(5)
    monkeypatch.setattr("django.utils.timezone.now", lambda: clock.now)
    return clock
