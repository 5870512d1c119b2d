"""Starting, listing and deleting journeys."""

import pytest

from games.pokerpg.careers import actions as careers
from games.pokerpg.engine.career.counters import fold
from games.pokerpg.engine.journey.events import WonGeneration
from games.pokerpg.journeys.models import Journey, LogEntry
from tests.journeys.gamers import END, JOURNEYS, Gamer, start_request

CREATION = "/api/pokerpg/creation"


def retire(game):
    game.play(END)
    game.play_until("ended")


def closed_to_roguelike(gamer):
    [roguelike] = [m for m in gamer.get(CREATION).json()["modes"] if m["id"] == "roguelike"]
    return set(roguelike["closed_regions"])


def test_a_newcomer_starts_a_journey_and_finds_it_listed(gamer):
    assert gamer.get(JOURNEYS).json() == {
        "under_way": [],
        "finished": [],
        "limit": 12,
        "no_room": None,
    }
    game = gamer.start(nickname="Faísca")
    [card] = gamer.get(JOURNEYS).json()["under_way"]
    assert (card["id"], card["summary"]["name"]) == (game.id, "Faísca")
    assert game.reload() == game.state


def test_the_list_has_the_last_played_first_and_the_finished_apart(gamer):
    first, second, third = gamer.start(), gamer.start(), gamer.start()
    first.play()
    retire(third)
    listed = gamer.get(JOURNEYS).json()
    assert [card["id"] for card in listed["under_way"]] == [first.id, second.id]
    assert [(c["id"], c["summary"]["result"]) for c in listed["finished"]] == [
        (third.id, "retired")
    ]


def test_a_double_tap_starts_one_journey(gamer):
    request = start_request()
    assert gamer.post(JOURNEYS, request).json() == gamer.post(JOURNEYS, request).json()
    assert Journey.objects.count() == 1


def test_the_id_of_a_start_cannot_serve_for_other_choices(gamer):
    request = start_request()
    gamer.post(JOURNEYS, request)
    response = gamer.post(JOURNEYS, start_request(species="squirtle") | {"id": request["id"]})
    assert (response.status_code, response.json()["code"]) == (409, "id_reused")


def test_the_same_id_from_another_player_is_another_journey(gamer):
    request = start_request()
    ours, theirs = (player.post(JOURNEYS, request).json() for player in (gamer, Gamer()))
    assert ours["state"]["journey"] != theirs["state"]["journey"]


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"mode": "god"}, "malformed"),
        ({"level": "5"}, "malformed"),
        ({"is_shiny": True}, "malformed"),
        ({"region": "atlantis"}, "illegal"),
        ({"species": "missingno"}, "illegal"),
        ({"level": 10**30}, "illegal"),
        ({"nickname": "x" * 500}, "illegal"),
    ],
)
def test_a_bad_setup_starts_nothing(gamer, setup, code):
    assert gamer.post(JOURNEYS, start_request(**setup)).json()["code"] == code
    assert not Journey.objects.exists()


def test_a_thirteenth_journey_waits_until_one_ends_or_is_deleted(gamer):
    games = [gamer.start() for _ in range(12)]
    refused = gamer.post(JOURNEYS, start_request()).json()
    assert refused["code"] == "too_many_journeys"
    assert "12 jornadas" in refused["message"]
    retire(games[0])
    gamer.start()
    gamer.call("DELETE", games[1].path)
    gamer.start()
    assert gamer.post(JOURNEYS, start_request()).status_code == 409


def test_deleting_removes_the_journey_and_its_log(gamer, game):
    game.play()
    assert gamer.call("DELETE", game.path).status_code == 204
    assert gamer.get(game.path).status_code == 404
    assert not LogEntry.objects.exists()


@pytest.fixture
def win(monkeypatch):
    """End a journey as if it had beaten Kanto, which would take thousands of commands."""

    def win(game):
        with monkeypatch.context() as patch:
            patch.setattr(careers, "fold", lambda events: fold([*events, WonGeneration(1)]))
            retire(game)

    return win


def test_only_a_roguelike_win_opens_the_next_region_and_only_for_its_player(gamer, win):
    johto = start_request(mode="roguelike", region="johto")
    win(gamer.start(mode="easy"))
    assert gamer.post(JOURNEYS, johto).json()["code"] == "illegal"
    closed = closed_to_roguelike(gamer)

    win(gamer.start(mode="roguelike"))
    assert closed - closed_to_roguelike(gamer) == {"johto"}
    assert gamer.post(JOURNEYS, johto).status_code == 200
    assert closed_to_roguelike(Gamer()) == closed


def test_deleting_a_won_journey_does_not_close_the_region_that_it_opened(gamer, win):
    game = gamer.start(mode="roguelike")
    win(game)
    gamer.call("DELETE", game.path)
    assert gamer.get(game.path).status_code == 404
    assert gamer.get(JOURNEYS).json()["finished"] == []
    assert "johto" not in closed_to_roguelike(gamer)
