"""Playing commands over HTTP: what is saved, and what is refused."""

import json
import time
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.pokerpg.engine.version import rules_version
from games.pokerpg.journeys import storage
from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.replay import replay
from tests.journeys.bad_requests import BAD_REQUESTS
from tests.journeys.gamers import BUY_POTION, ENTER_SHOP, EXPLORE, JOURNEYS, Gamer, command_request


def test_a_reload_in_mid_battle_finds_the_same_state(game):
    game.play_until("battle")
    assert game.reload() == game.state


def test_the_log_replays_to_the_snapshot(game):
    for _ in range(60):
        game.play()
    row = Journey.objects.get()
    assert list(row.log.order_by("id").values_list("revision", flat=True)) == list(range(61))
    assert replay(row) == storage.Save.of(row).state


def test_an_entry_has_the_servers_time_the_players_hour_and_its_own_entropy(game):
    before = int(time.time())
    game.play(ENTER_SHOP)
    game.send(game.request(BUY_POTION) | {"hour": 3})
    rows = LogEntry.objects.filter(revision__gt=0).order_by("revision")
    first, second = map(storage.entry_in, rows)
    assert (first.moment.hour, second.moment.hour) == (15, 3)
    assert before <= first.moment.now <= second.moment.now <= time.time()
    assert first.entropy != second.entropy
    assert {row.rules_version for row in rows} == {rules_version()}


def test_a_repeated_purchase_is_paid_once_and_gets_the_first_answer(game, stored):
    game.play(ENTER_SHOP)
    request = game.request(BUY_POTION)
    first = game.send(request).json()
    before = stored()
    assert first["state"]["view"]["money"] < game.state["view"]["money"]
    assert game.send(request).json() == first
    assert game.send(request | {"revision": first["state"]["revision"]}).json() == first
    assert stored() == before


def test_a_late_repeat_gets_its_own_beats_and_the_present_state(game):
    first = game.play(EXPLORE)
    game.play()
    repeat = game.send(command_request(EXPLORE, 0) | {"id": first["id"]}).json()
    assert first["beats"]
    assert (repeat["beats"], repeat["state"]) == (first["beats"], game.state)


@pytest.mark.parametrize("revision", [0, 1])
def test_an_id_cannot_serve_for_another_command(game, stored, revision):
    used = game.play(ENTER_SHOP)["id"]
    before = stored()
    response = game.send(command_request(BUY_POTION, revision) | {"id": used})
    assert (response.status_code, response.json()["code"]) == (409, "id_reused")
    assert stored() == before


@pytest.mark.parametrize("revision", [0, 2, 10**30])
def test_a_command_chosen_on_another_revision_is_refused_with_the_state(game, stored, revision):
    game.play(ENTER_SHOP)
    before = stored()
    response = game.send(command_request(BUY_POTION, revision))
    assert (response.status_code, response.json()["code"]) == (409, "stale")
    assert response.json()["state"] == game.state
    assert stored() == before


def test_an_illegal_command_gets_the_reason_that_the_view_gave(game, stored):
    locked = game.state["view"]["routes"][-1]["travel"]
    before = stored()
    response = game.send(game.request(locked["command"]))
    assert response.status_code == 422
    assert (response.json()["code"], response.json()["message"]) == ("illegal", locked["refusal"])
    assert stored() == before


@pytest.mark.parametrize(
    "command",
    [
        *(BUY_POTION | {"quantity": quantity} for quantity in (0, -1, 10**400)),
        BUY_POTION | {"item": "\\u0000"},
        {"kind": "use_item", "item": "potion", "target": -1},
        {"kind": "fight", "move": "tackle"},
        {"kind": "answer", "choice": ""},
        {"kind": "travel", "route": "nowhere"},
    ],
    ids=lambda command: str(command)[:60],
)
def test_a_well_formed_command_that_makes_no_sense_is_illegal(game, stored, command):
    game.play(ENTER_SHOP)
    before = stored()
    assert game.send(game.request(command)).json()["code"] == "illegal"
    assert stored() == before


@pytest.mark.parametrize(("text", "code", "reason"), BAD_REQUESTS.values(), ids=list(BAD_REQUESTS))
def test_a_bad_request_is_refused_in_words(gamer, game, stored, text, code, reason):
    before = stored()
    response = gamer.call("POST", f"{game.path}/commands", text)
    assert response.status_code == {"malformed": 400, "too_large": 413}[code]
    assert response.json()["code"] == code
    assert reason in response.json()["message"]
    assert stored() == before


def test_a_body_that_is_not_json_text_is_refused(gamer, game):
    path = f"{game.path}/commands"
    form = gamer.client.post(path, {"csrfmiddlewaretoken": gamer.client.cookies["csrftoken"].value})
    assert form.json()["code"] == "malformed"
    assert gamer.call("POST", path, b"\xff\xfe\0").json()["code"] == "malformed"


def test_a_write_needs_the_csrf_token(gamer, game, stored):
    before = stored()
    body = json.dumps(game.request(EXPLORE))
    assert gamer.client.post(f"{game.path}/commands", body, "application/json").status_code == 403
    assert gamer.client.delete(game.path).status_code == 403
    assert stored() == before


@pytest.mark.parametrize("has_played", [True, False])
def test_another_players_journey_looks_like_a_missing_one(game, stored, has_played):
    used = game.play(ENTER_SHOP)["id"]
    stranger = Gamer()
    if has_played:
        stranger.start()
    before = stored()

    def answers(path):
        responses = [
            stranger.get(path),
            stranger.call("DELETE", path),
            stranger.post(f"{path}/commands", game.request(BUY_POTION)),
            stranger.post(f"{path}/commands", command_request(ENTER_SHOP, 0) | {"id": used}),
        ]
        return [(response.status_code, response.content) for response in responses]

    assert answers(game.path) == answers(f"{JOURNEYS}/{uuid4()}") == answers(f"{JOURNEYS}/cut")
    assert {status for status, _ in answers(game.path)} == {404}
    assert game.id not in stranger.get(JOURNEYS).text
    assert stored() == before


@pytest.mark.parametrize(
    "part", ["games.pokerpg.journeys.storage.journey_view", "games.site.statements.insert"]
)
def test_a_fault_in_showing_or_in_logging_saves_nothing(game, stored, monkeypatch, caplog, part):
    before = stored()
    monkeypatch.setattr(part, lambda *_: 1 / 0)
    response = game.send(game.request(EXPLORE))
    assert (response.status_code, response.json()["code"]) == (500, "server_error")
    assert "ZeroDivisionError" in caplog.text
    assert stored() == before


def test_a_command_takes_five_queries(game):
    with CaptureQueriesContext(connection) as queries:
        game.play(ENTER_SHOP)
    verbs = [query["sql"].split()[0] for query in queries if "SAVEPOINT" not in query["sql"]]
    # The player, the journey; its new snapshot, its log entry; the live pack's number.
    assert verbs == ["SELECT", "SELECT", "UPDATE", "INSERT", "SELECT"]
