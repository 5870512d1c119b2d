"""Rooms on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.journeys.gamers import RemoteGamer
from tests.rooms.players import choices, join, open_room, request, socket_of, start


@pytest.fixture
def duel(server):
    ana = open_room(RemoteGamer(server)).do("bring_guest", species="pikachu")
    bia = join(RemoteGamer(server), ana.code).do("bring_guest", species="bulbasaur")
    start(ana, bia)
    return ana, bia


def test_a_choice_reaches_nobody_else_until_the_turn_runs_for_all(server, duel):
    ana, bia = duel
    caio = join(RemoteGamer(server), ana.code)
    with ana.connect() as first, bia.connect() as second, caio.connect() as third:
        mine, theirs, _ = (ear.room() for ear in (first, second, third))
        [choice] = choices(mine)
        assert first.ask(choice)["type"] == "done"
        [label] = (order["label"] for order in ana.view["turn"]["orders"])
        for ear in (second, third):
            ear.room(lambda message: message["view"]["members"][0]["readiness"] == "chosen")
            assert label not in json.dumps(ear.heard)
        second.ask(next(choices(theirs)))
        for ear in (first, second, third):
            beats = ear.room(lambda message: message["beats"])["beats"]
            assert f"usou {label}!" in str(beats)


def test_reconnecting_brings_what_was_missed_and_a_repeat_is_not_played_twice(duel):
    ana, bia = duel
    greeting = request("say", text="oi")
    with ana.connect() as stays:
        with bia.connect() as drops:
            drops.ask(next(choices(drops.room())))
            drops.ask(greeting)
        stays.room(lambda message: message["view"]["members"][1]["is_away"])
        stays.ask(next(choices(ana.whole)))
        with bia.connect() as back:
            whole = back.room()
            assert {"text": "Turno 1", "tone": "heading"} in whole["log"]
            assert whole["ring"]["scene"]["turn"] == 2
            assert back.ask(greeting)["type"] == "done"
            assert [line["text"] for line in bia.view["chat"] if line["seat"]] == ["oi"]
            assert not any(member["is_away"] for member in ana.view["members"])


def test_choices_that_race_run_one_turn(duel):
    sends = [(person, next(choices(person.whole))) for person in duel] * 2
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda pair: pair[0].send(pair[1]).status_code, sends)
    assert list(answers) == [200] * 4
    whole = duel[0].whole
    assert (whole["ring"]["scene"]["turn"], whole["view"]["turn"]["orders"]) == (2, [])


def test_bad_messages_are_refused_and_the_fight_goes_on(duel):
    ana, bia = duel
    [forged] = choices(bia.whole)
    bad = [
        ("{", "malformed"),
        ("[]", "malformed"),
        (b"\x00", "malformed"),
        (request("win"), "malformed"),
        (request("say", text=7), "malformed"),
        (request("say", text="\ud800"), "malformed"),
        (request("forfeit", seat=bia.seat), "malformed"),
        (request("run_errand", errand={"kind": "explore"}), "malformed"),
        (request("say", text="a" * 5000), "too_large"),
        (request("start_fight"), "illegal"),
        (request("kick", seat=10**30), "illegal"),
        (forged, "illegal"),
    ]
    with ana.connect() as ear:
        whole = ear.room()
        answers = [ear.ask(sent) for sent, _ in bad]
        assert [answer["code"] for answer in answers] == [code for _, code in bad]
        assert all(answer["message"] for answer in answers)
        assert ana.whole["revision"] == whole["revision"]
        ear.ask(next(choices(whole)))
        bia.send(forged)
        assert ear.room(lambda message: message["ring"])["ring"]["scene"]["turn"] == 2


def test_a_stranger_a_foreign_page_and_the_kicked_get_no_room(server):
    ana = open_room(RemoteGamer(server))
    with socket_of(RemoteGamer(server), f"rooms/{ana.code}") as stranger:
        assert stranger.until(bool)["code"] == "not_found"
    with pytest.raises(InvalidStatus), ana.connect(origin="https://elsewhere.example"):
        pass
    bia = join(RemoteGamer(server), ana.code)
    with bia.connect() as ear:
        ear.room()
        ana.do("kick", seat=bia.seat)
        assert "tirou você" in ear.until(lambda message: message["type"] == "refused")["message"]
        with pytest.raises(ConnectionClosed) as closed:
            ear.until(bool)
        assert closed.value.rcvd.code == 4404
