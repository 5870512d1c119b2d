"""The boss on a saved journey's final route, and the turning of the week."""

from dataclasses import replace

import pytest

from accounts.models import Player
from games.pokerpg.bosses import actions, tasks
from games.pokerpg.bosses.queries import stock_of
from games.pokerpg.engine.journey import saves
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save
from tests.support.bosses import colossus
from tests.support.members import member

pytestmark = pytest.mark.django_db

CHALLENGE = {"kind": "challenge_boss"}


def at_the_final_route(browser):
    game = browser.start(mode="roguelike")
    rows = Journey.objects.filter(id=game.id)
    save = Save.of(rows.get())
    save.state.route = save.content.region_by_id["kanto"].routes[9].id
    save.state.party[0] = replace(colossus("charmander"), uid=save.state.hero.uid)
    rows.update(**save.columns())
    game.state = browser.get(game.path).json()
    return game


def state_of(game):
    return Save.of(Journey.objects.get(id=game.id)).state


def test_the_attempt_is_the_accounts_and_the_prize_reaches_the_journey_once(clock):
    browser = member("Ana")
    game, other = at_the_final_route(browser), at_the_final_route(browser)
    game.play(CHALLENGE)

    before = saves.dump(state_of(other))
    refused = browser.send("POST", f"{other.path}/commands", **other.request(CHALLENGE))
    assert (refused.status_code, saves.dump(state_of(other))) == (422, before)
    assert "8 h" in refused.json()["message"]

    def win():
        while game.state["view"]["battle"]:
            game.play({"kind": "fight", "move": "darkpulse"})
        browser.get(game.path)
        return state_of(game)

    won = win()
    assert (won.bag["interruptseal"], won.bag["hourglass"], won.boss_news.is_prize_taken) == (
        2,
        1,
        True,
    )
    assert won.money > 8000
    assert stock_of(Player.objects.get(nickname="Ana").pk) == {}

    clock.advance(hours=8)
    while (question := game.state["view"]["question"]) is not None:
        game.play(question["choices"][-1]["offer"]["command"])
    game.play(CHALLENGE)
    assert win().bag["interruptseal"] == 2


def test_a_journey_sees_the_right_boss_though_no_task_has_run(clock):
    browser = member("Ana")
    game = at_the_final_route(browser)
    clock.advance(days=7)
    refused = browser.send("POST", f"{game.path}/commands", **game.request(CHALLENGE))
    assert "semana virou" in refused.json()["message"]
    assert browser.get(game.path).json()["view"]["place"]["boss"] is None
    assert browser.get("/api/pokerpg/bosses").json()["weeks"][0]["boss"] == "necrozma"


def test_each_week_is_announced_once_however_late(clock, monkeypatch):
    heard = []
    monkeypatch.setattr(actions, "broadcast", lambda *_: heard.append(actions.this_week()))
    for week, hours in ((0, 0), (1, 0), (1, 1), (3, 30), (3, 31)):
        clock.set(week, hours=hours)
        tasks.turn_week()
    assert heard == [1, 3]
