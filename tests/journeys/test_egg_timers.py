"""Eggs move with the server's clock while nobody plays."""

import time
from datetime import timedelta

import pytest
from django.utils import timezone

from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.tasks import notice_ready_eggs
from tests.journeys.gamers import ENTER_SHOP, JOURNEYS
from tests.support.eggs import plant_egg


@pytest.fixture
def later(monkeypatch):
    def move_clock(minutes):
        then = timezone.now() + timedelta(minutes=minutes)
        monkeypatch.setattr(timezone, "now", lambda: then)
        monkeypatch.setattr(time, "time", then.timestamp)

    return move_clock


def listed(gamer):
    response = gamer.get(JOURNEYS)
    assert "dratini" not in response.text.lower()
    return response.json()["under_way"][0]["has_ready_egg"]


def test_the_task_notices_a_ready_egg_and_it_hatches_when_the_player_returns(gamer, game, later):
    plant_egg(game.id, "dratini", seconds_left=100 * 60)
    later(99)
    notice_ready_eggs()
    assert not listed(gamer)
    later(2)
    notice_ready_eggs()
    assert listed(gamer)
    assert Journey.objects.get().revision == 0
    assert game.reload()["view"]["nest"]["reveal"]["title"] == "Nasceu Dratini!"
    assert not listed(gamer)


def test_time_passing_is_one_log_entry_and_makes_no_command_stale(game, later):
    plant_egg(game.id, "dratini", seconds_left=100 * 60)
    later(30)
    first, second = game.reload(), game.reload()
    assert first == second
    assert (first["revision"], first["view"]["nest"]["eggs"][0]["progress"]["value"]) == (1, 30)
    assert game.play(ENTER_SHOP)["state"]["revision"] == 2
