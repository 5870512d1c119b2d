"""A career's counters, through the requests that play a journey."""

import json

import pytest

from accounts.models import Player
from games.pokerpg.careers import actions
from games.pokerpg.careers.models import Counter
from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.career.counters import fold
from games.pokerpg.engine.journey.events import Met
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.journeys.models import Journey
from tests.journeys.gamers import Gamer, next_command


@pytest.fixture
def gamer(db):
    return Gamer()


def totals(measure):
    counted = {}
    for counter in Counter.objects.filter(measure=measure):
        counted[counter.subject] = counted.get(counter.subject, 0) + counter.total
    return counted


def own_defeats(game):
    sightings = json.loads(Journey.objects.get(id=game.id).snapshot)["journey"]["sightings"]
    return sum(sightings.values())


def test_two_journeys_add_up_and_deleting_them_takes_nothing_back(gamer):
    games = [gamer.start(level=50), gamer.start(level=50), gamer.start(level=50, mode="medium")]
    while waiting := [game for game in games if not own_defeats(game)]:
        for game in waiting:
            game.play()
    defeated = totals("defeated")
    assert sum(defeated.values()) == sum(map(own_defeats, games)) >= 3

    for game in games:
        assert gamer.call("DELETE", game.path).status_code == 204
    assert totals("defeated") == defeated
    later = gamer.start()
    entries = gamer.get(f"{later.path}/route-dex").json()["entries"]
    assert entries == later.state["view"]["place"]["wildlife"]["dex"]["entries"]
    shown = {each["look"]["species"]: each["defeats"]["value"] for each in entries}
    residents = {each.species for each in default_content().regions[0].routes[0].residents}
    assert shown == {each: defeated.get(each, 0) for each in residents & set(totals("seen"))}


def test_a_repeated_or_stale_request_counts_nothing(gamer):
    game = gamer.start(level=50)
    while not totals("defeated"):
        command = next_command(game.state["view"])
        request, rival = game.request(command), game.request(command)
        game.state = game.send(request).json()["state"]
    before = list(Counter.objects.values())
    assert (game.send(request).status_code, game.send(rival).status_code) == (200, 409)
    assert list(Counter.objects.values()) == before


def test_a_save_whose_counters_fail_is_not_kept(gamer, monkeypatch):
    game = gamer.start()
    monkeypatch.setattr(actions, "fold", lambda events: 1 / 0)
    assert game.send(game.request({"kind": "explore"})).status_code == 500
    assert game.reload() == game.state


def test_one_player_s_counters_are_not_another_s(gamer):
    game = gamer.start(level=50)
    game.play_until("battle")
    assert totals("seen")
    stranger = Gamer()
    assert stranger.start().state["view"]["place"]["wildlife"]["dex"]["seen"] == 0
    assert stranger.get(f"{game.path}/route-dex").status_code == 404


def test_a_guest_s_counters_are_added_to_the_account_s_once_and_forms_count_as_their_species(db):
    guest, player = Player.objects.create(), Player.objects.create()
    met = Met(EncounterKind.WILD, ("rattata", "rattataalola"), shinies=("rattataalola",))
    for each in (guest, player):
        actions.add(each.pk, Mode.EASY, fold([met]))
    actions.merge(guest, player)
    actions.merge(guest, player)
    counted = dict(player.counters.values_list("measure", "total"))
    assert counted == {"seen": 4, "seen_shiny": 2}
