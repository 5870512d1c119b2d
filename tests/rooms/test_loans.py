"""A lent journey: what comes back to it comes once, and it always comes back itself."""

import pytest

from accounts.models import Player
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save
from games.pokerpg.rooms.models import Loan, Room
from games.pokerpg.rooms.sitting import Sitting
from tests.journeys.gamers import EXPLORE, Gamer, command_request
from tests.rooms.players import ROOMS, choices, join, open_room, request, start

pytestmark = pytest.mark.django_db


@pytest.fixture
def pair(wait):
    ana = open_room(Gamer(), "coop").bring_journey(level=50)
    return ana, join(Gamer(), ana.code).bring_journey(level=50)


def explore(person):
    return person.game.send(command_request(EXPLORE, person.game.reload()["revision"]))


def payouts(person):
    return Journey.objects.get(id=person.game.id).log.filter(entry__contains='"spoils"').count()


def test_a_lent_journey_is_not_played_deleted_or_lent_again_until_it_is_back(pair):
    ana, _ = pair
    assert ana.game.reload()["view"]["lent_to"] == ana.code
    assert f"sala {ana.code}" in explore(ana).json()["message"]
    assert ana.gamer.call("DELETE", ana.game.path).status_code == 422
    again = open_room(ana.gamer).send(request("bring_journey", journey=ana.game.id))
    assert f"já está na sala {ana.code}" in again.json()["message"]
    ana.do("leave_room")
    assert explore(ana).status_code == 200


def test_rewards_are_paid_once_through_a_crash_and_repeats_and_the_log_replays(pair, monkeypatch):
    ana, bia = pair
    start(ana, bia)
    commit = Sitting.commit

    def die_at_the_end(sitting):
        commit(sitting)
        if not sitting.state.contest:
            raise RuntimeError("the process dies before its transaction commits")

    with monkeypatch.context() as patch:
        patch.setattr(Sitting, "commit", die_at_the_end)
        sends = ((each, sent) for _ in range(30) for each in pair for sent in choices(each.whole))
        last, sent = next(
            (each, sent) for each, sent in sends if each.send(sent).status_code == 500
        )
    assert (payouts(ana), payouts(bia)) == (0, 0)

    while ana.view["turn"]:
        for _ in range(2):
            assert last.send(sent).status_code == 200
        last, sent = next(
            ((p, s) for p in pair for s in choices(p.whole) if not p.view["turn"]["orders"]),
            (last, sent),
        )
    for person in pair:
        row = Journey.objects.get(id=person.game.id)
        assert payouts(person) == 1
        assert Save.of(row).state.money > 500
        assert replay(row) == Save.of(row).state
        assert row.player.counters.get(measure="knockouts").total == 2


def test_when_the_processes_die_mid_fight_the_sweep_alone_gives_the_journeys_back(pair, wait):
    ana, bia = pair
    start(ana, bia)
    wait(60)
    assert ana.whole["ring"]["scene"]["turn"] == 1, "nobody is played for in an outage"
    wait(180)
    assert not Room.objects.exists()
    assert not Loan.objects.exists()
    assert [explore(person).status_code for person in pair] == [200, 200]


def test_the_sweep_runs_a_late_turn_once(pair, wait):
    ana, bia = pair
    start(ana, bia)
    step = ana.view["turn"]["step"]
    wait(40)
    ana.do("say", text="ainda aqui")
    wait(5)
    revision = ana.whole["revision"]
    wait(0)
    assert (ana.whole["ring"]["step"], ana.whole["revision"]) == (step + 1, revision)


def test_a_room_that_cannot_be_read_is_closed_and_its_journeys_come_back(pair, wait):
    Room.objects.update(snapshot='{"format": 999}')
    wait(30)
    assert not Room.objects.exists()
    assert [explore(person).status_code for person in pair] == [200, 200]


def test_a_player_erased_mid_fight_leaves_with_their_words_and_the_other_plays_on(pair, wait):
    ana, bia = pair
    start(ana.do("say", text="segredo"), bia)
    Player.objects.get(journeys=ana.game.id).delete()
    wait(30)
    view = bia.view
    assert [member["is_host"] for member in view["members"]] == [True]
    assert "segredo" not in str(view["chat"])
    assert bia.send(next(choices(bia.whole))).status_code == 200


def test_an_unverified_journey_is_told_that_it_cannot_trade():
    ana = open_room(Gamer()).bring_journey()
    bia = join(Gamer(), ana.code)
    game = bia.gamer.start()
    Journey.objects.filter(id=game.id).update(is_unverified=True)
    assert bia.gamer.get(f"{ROOMS}/belongings").json()["journeys"][0]["id"] == game.id
    bia.do("bring_journey", journey=game.id)
    refusal = ana.send(request("propose_trade", seat=bia.seat)).json()["message"]
    assert "não verificadas" in refusal


def test_a_command_that_fails_halfway_leaves_nothing_in_the_process(monkeypatch):
    ana = open_room(Gamer())
    ana.do("say", text="um")
    with monkeypatch.context() as broken:
        broken.setattr("games.pokerpg.rooms.sitting.room_view", None)
        assert ana.send(request("say", text="dois")).status_code == 500
    ana.do("say", text="três")
    assert [line["text"] for line in ana.view["chat"] if line["seat"]] == ["um", "três"]
