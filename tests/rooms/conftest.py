import pytest

from games.pokerpg.rooms import actions, sitting


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` moves the rooms' clock on, and sweeps."""
    now = [sitting.clock()]
    for module in (sitting, actions):
        monkeypatch.setattr(module, "clock", lambda: now[0])

    def wait(seconds):
        now[0] += seconds
        actions.sweep()

    return wait
