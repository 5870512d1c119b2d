import pytest

from games.pokerpg.journeys.models import Journey, LogEntry
from tests.journeys.gamers import Gamer


@pytest.fixture
def gamer(db):
    return Gamer()


@pytest.fixture
def game(gamer):
    return gamer.start()


@pytest.fixture
def stored(db):
    """`stored()` is every row of every journey, to show that something changed nothing."""
    return lambda: [list(model.objects.order_by("pk").values()) for model in (Journey, LogEntry)]
