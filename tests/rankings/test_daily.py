import json
from datetime import UTC, datetime

import pytest
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save
from games.pokerpg.rankings.models import Challenge
from tests.journeys.gamers import END, JOURNEYS, Game
from tests.support.members import Member, member

pytestmark = pytest.mark.django_db

DAILY = "/api/pokerpg/daily"


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(hour, minute=0):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, 2, hour, minute, tzinfo=UTC))

    set_clock(1)
    return set_clock


def ask(browser, day=None):
    return browser.send("POST", DAILY, day=day or browser.get(DAILY).json()["day"], hour=15)


def attempt(browser):
    return Game(browser, browser.get(f"{JOURNEYS}/{ask(browser).json()['journey']}").json())


def saved(game):
    return Save.of(Journey.objects.get(id=game.id)).state


def test_everybody_sets_out_with_the_same_pokemon_and_nothing_from_their_career():
    veteran = member("Ana")
    Player.objects.get().counters.create(mode="hard", measure="defeated", subject="mew", total=999)
    first, second = attempt(veteran), attempt(member("Bia"))
    assert first.state["view"] == second.state["view"]
    standing = saved(first).standing
    assert standing == Standing(generations_open=standing.generations_open)


def test_it_needs_an_account():
    guest = Member()
    guest.start()
    assert guest.get(DAILY).json()["starter"]["name"]
    assert ask(guest).status_code == 401


def test_there_is_one_attempt_even_if_its_journey_is_deleted():
    ana = member("Ana")
    game = attempt(ana)
    assert attempt(ana).id == game.id
    ana.call("DELETE", game.path)
    assert ask(ana).json()["code"] == "attempt_spent"
    assert not Journey.objects.exists()


def test_the_day_turns_at_midnight_in_brasilia(set_clock):
    ana = member("Ana")
    set_clock(2, 59)
    game = attempt(ana)
    assert ana.get(DAILY).json()["day"] == "2027-03-01"
    assert ana.get(f"{DAILY}?day=2027-03-02").status_code == 404
    assert ask(ana, "2027-03-02").json()["code"] == "day_turned"
    set_clock(3)
    assert ask(ana, "2027-03-01").json()["code"] == "day_turned"
    assert attempt(ana).id != game.id
    assert len({challenge.seed for challenge in Challenge.objects.all()}) == 2

    game.play(END)
    assert ana.get(f"{DAILY}?day=2027-03-01").json()["board"]["mine"]["position"] == 1
    assert ana.get(DAILY).json()["board"]["players"] == 0
    assert ana.get("/api/pokerpg/ranking").json()["players"] == 0


def test_neither_the_seed_nor_the_dice_are_sent_and_the_log_still_rebuilds_the_journey():
    ana = member("Ana")
    game = attempt(ana)
    answers = [game.play(), ana.get(DAILY).json(), ana.send("POST", "/api/account/export").json()]
    state = saved(game)
    for secret in (state.daily.seed, *(dice.state for dice in state.dice.values())):
        assert str(secret) not in json.dumps(answers)
    assert replay(Journey.objects.get()) == state
