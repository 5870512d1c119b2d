import pytest

from games.pokerpg.engine.offline import device
from tests.support.members import member


@pytest.fixture
def gamer(db):
    # Pack numbers start again in every test's database.
    device._packs.clear()
    return member("Ana")


@pytest.fixture
def game(gamer):
    return gamer.start(level=15)
