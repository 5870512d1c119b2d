"""Playing over a real socket, against a running server."""

import json
from itertools import product
from uuid import uuid4

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from websockets.exceptions import ConnectionClosed

from config.asgi import application
from tests.journeys.bad_requests import BAD_REQUESTS
from tests.journeys.gamers import (
    BUY_POTION,
    ENTER_SHOP,
    EXPLORE,
    PATIENCE_SECONDS,
    RemoteGamer,
    command_request,
    next_command,
)


@pytest.fixture
def remote(server):
    return RemoteGamer(server).start()


def closing_code(tab):
    with pytest.raises(ConnectionClosed) as closed:
        tab.hear()
    return closed.value.rcvd.code


def test_a_socket_opens_with_the_state_and_answers_each_command_once(remote):
    with remote.open_tab() as tab:
        state = tab.first
        assert state == remote.state
        for revision in range(30):
            request = command_request(next_command(state["view"]), revision)
            answer = tab.ask(request)
            assert (answer["type"], answer["id"]) == ("played", request["id"])
            state = answer["state"]
    assert remote.reload() == state


def test_a_command_sent_again_after_a_reconnection_gets_the_first_answer(remote):
    request = remote.request(EXPLORE)
    with remote.open_tab() as tab:
        first = tab.ask(request)
    with remote.open_tab() as tab:
        assert tab.ask(request) == first


def test_other_tabs_follow_and_cannot_overwrite(remote):
    with remote.open_tab() as playing, remote.open_tab() as watching:
        state = playing.ask(remote.request(ENTER_SHOP))["state"]
        assert watching.hear() == state
        refused = watching.ask(command_request(EXPLORE, 0))
        assert (refused["code"], refused["state"]) == ("stale", state)

        over_http = remote.send(command_request(BUY_POTION, 1)).json()["state"]
        assert playing.hear() == watching.hear() == over_http


def test_bad_messages_are_refused_in_words_and_the_socket_goes_on(remote):
    binary = (json.dumps(remote.request(EXPLORE)).encode(), "malformed", "de texto")
    with remote.open_tab() as tab:
        for text, code, reason in [*BAD_REQUESTS.values(), binary]:
            answer = tab.ask(text)
            assert (answer["type"], answer["code"]) == ("refused", code), text
            assert reason in answer["message"]
        assert remote.reload() == remote.state
        assert tab.ask(remote.request(EXPLORE))["type"] == "played"


@pytest.mark.parametrize(("kind", "code"), [("flee", "illegal"), ("win", "malformed")])
def test_a_refusal_names_the_request_that_it_answers(remote, kind, code):
    request = remote.request({"kind": kind})
    with remote.open_tab() as tab:
        answer = tab.ask(request)
    assert (answer["id"], answer["code"]) == (request["id"], code)


def test_another_players_journey_looks_like_a_missing_one(server, remote):
    player, visitor = RemoteGamer(server), RemoteGamer(server)
    player.start()
    heard = []
    for stranger, journey_id in product((player, visitor), (remote.id, uuid4(), "cut")):
        with stranger.open_tab(journey_id) as tab:
            heard.append(tab.first)
            assert closing_code(tab) == 4404
    assert heard == [heard[0]] * 6
    assert heard[0]["code"] == "not_found"


def test_deleting_a_journey_closes_its_tabs(remote):
    with remote.open_tab() as tab:
        remote.gamer.call("DELETE", remote.path)
        assert (tab.hear()["code"], closing_code(tab)) == ("not_found", 4404)


@pytest.mark.django_db(transaction=True)
def test_a_programming_error_is_logged_and_reported_as_one(gamer, game, monkeypatch, caplog):
    """In this process, since the fault has to be planted."""
    cookies = "; ".join(f"{name}={c.value}" for name, c in gamer.client.cookies.items())
    headers = [
        (b"host", b"localhost"),
        (b"origin", b"http://localhost"),
        (b"cookie", cookies.encode()),
    ]
    request = game.request(EXPLORE)

    async def ask_during_and_after_the_fault():
        tab = WebsocketCommunicator(application, f"/ws/pokerpg/journeys/{game.id}/", headers)
        await tab.connect(PATIENCE_SECONDS)
        await tab.receive_from(PATIENCE_SECONDS)
        with monkeypatch.context() as patch:
            patch.setattr("games.pokerpg.journeys.actions.play_in_place", lambda *_: 1 / 0)
            await tab.send_json_to(request)
            during = await tab.receive_json_from(PATIENCE_SECONDS)
        await tab.send_json_to(request)
        after = await tab.receive_json_from(PATIENCE_SECONDS)
        await tab.disconnect(timeout=PATIENCE_SECONDS)
        return during, after

    during, after = async_to_sync(ask_during_and_after_the_fault)()
    assert (during["id"], during["code"]) == (request["id"], "server_error")
    assert "ZeroDivisionError" in caplog.text
    assert "Zero" not in during["message"]
    assert (after["type"], after["state"]["revision"]) == ("played", 1)
