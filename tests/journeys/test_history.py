import json

import pytest

from games.pokerpg.journeys.history import queries
from tests.journeys.gamers import Gamer

SHARED = "/api/pokerpg/shared-battles"


def fight(game):
    """The beats of each command of the next battle."""
    while game.state["view"]["phase"] != "battle":
        turns = [game.play()["beats"]]
    while game.state["view"]["phase"] == "battle":
        turns.append(game.play()["beats"])
    return turns


@pytest.fixture
def game(gamer):
    return gamer.start(level=50, nickname="<b>Brasa</b>")


def battles(game):
    return game.gamer.get(f"{game.path}/battles").json()["battles"]


def latest(game):
    return f"{game.path}/battles/{battles(game)[0]['number']}"


def test_a_finished_battle_is_told_again_turn_by_turn_with_nothing_around_it(game):
    fight(game)
    played = fight(game)
    game.play_until("battle")
    assert [battle["heading"]["outcome"] for battle in battles(game)] == ["won", "won"]
    assert game.gamer.get(f"{game.path}/battles/{game.state['revision']}").status_code == 404

    turns = game.gamer.get(latest(game)).json()["turns"]
    assert turns[0] == played[0][-len(turns[0]) :]
    assert turns[1:-1] == played[1:-1]
    assert turns[-1] == played[-1][: len(turns[-1])]
    assert played[-1][len(turns[-1])]["cue"]["kind"] == "scene_closes"
    assert sum(bool(b["cue"]) and b["cue"]["kind"] == "scene_opens" for b in turns[0]) == 1


def test_a_link_shows_that_battle_alone_until_it_is_revoked_or_the_journey_deleted(game):
    fight(game)
    owner, visitor, link = game.gamer, Gamer(), f"{latest(game)}/link"
    token = owner.call("PUT", link).json()["share_token"]
    assert owner.call("PUT", link).json()["share_token"] == token
    film = visitor.get(f"{SHARED}/{token}").json()
    assert film == owner.get(latest(game)).json()
    assert "<b>Brasa</b>" in json.dumps(film)
    assert game.id not in json.dumps(film)

    owner.call("DELETE", link)
    renewed = owner.call("PUT", link).json()["share_token"]
    assert visitor.get(f"{SHARED}/{token}").status_code == 404
    assert visitor.get(f"{SHARED}/{renewed}").status_code == 200
    owner.call("DELETE", game.path)
    for wrong in (renewed, "None", "%01"):
        assert visitor.get(f"{SHARED}/{wrong}").status_code == 404


def test_an_old_battle_stays_listed_only_while_it_is_shared(game, monkeypatch):
    monkeypatch.setattr(queries, "BATTLES_LISTED", 1)
    fight(game)
    link = f"{latest(game)}/link"
    game.gamer.call("PUT", link)
    fight(game)
    assert len(battles(game)) == 2
    game.gamer.call("DELETE", link)
    assert len(battles(game)) == 1
