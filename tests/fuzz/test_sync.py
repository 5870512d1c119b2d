"""Batches of offline play. A journey's file is sent as the same batches, with `is_from_file`."""

import json

import pytest

from games.pokerpg.engine.offline import device as door
from games.pokerpg.engine.offline.packing import pack, unpack
from games.pokerpg.offline import planning
from tests.fuzz.mutations import differences, spoil, spoilt_json
from tests.journeys.gamers import JOURNEYS, Game
from tests.offline.devices import OFFLINE, Device
from tests.support.eggs import plant_egg
from tests.support.members import member


@pytest.fixture
def gamer(db):
    door._packs.clear()
    return member("Ana")


def deliver(gamer, body):
    """What was taken in must open, play and be listed afterwards."""
    response = gamer.call("POST", f"{OFFLINE}/batches", body)
    if response.status_code == 200:
        opened = gamer.get(f"{JOURNEYS}/{response.json()['head']['journey']}")
        assert opened.status_code == 200
        game = Game(gamer, opened.json())
        for kind in ("explore", "flee", "end_journey"):
            game.state = game.send(game.request({"kind": kind})).json().get("state") or game.state
        for path in (JOURNEYS, "/api/pokerpg/career"):
            assert gamer.get(path).status_code == 200
    return response


def test_batches_and_files(fuzz, gamer):
    devices = [Device(gamer.start(level=15)).wander(4), Device(gamer=gamer).wander(4)]
    stranger, statuses = member("Bia"), set()
    for _ in fuzz.rounds(40):
        batch = fuzz.random.choice(devices).batch() | {"is_from_file": fuzz.random.random() < 0.5}
        if fuzz.random.random() < 0.2:
            step = dict(batch["steps"][0])
            step["move"] = json.dumps(spoil(fuzz.random, json.loads(step["move"])))
            body = json.dumps(batch | {"steps": [step]})
        else:
            body = spoilt_json(fuzz.random, batch)
        with fuzz.trying(body[-300:]):
            statuses.add(deliver(fuzz.random.choice([gamer, stranger]), body).status_code)
    assert {200, 400, 422} <= statuses


def test_snapshots_that_are_taken_on_trust(fuzz, gamer, monkeypatch):
    """After a change of rules, the device's own state is all that there is."""
    monkeypatch.setattr(planning, "rules_version", lambda: "newer")
    nesting, fighting = gamer.start(level=15), gamer.start(level=15)
    plant_egg(nesting.id, "pichu", seconds_left=60)
    nesting.state = nesting.reload()
    fighting.play_until("battle")
    games = [nesting, fighting, gamer.start(mode="saga")]
    devices, cuts = [Device(game).play({"kind": "time_passes"}) for game in games], set()
    for device in devices:
        device.steps[-1]["fingerprint"] += 1
    for _ in fuzz.rounds(40):
        device = fuzz.random.choice(devices)
        good = unpack(device.save)
        spoilt = spoil(fuzz.random, good)
        with fuzz.trying(list(differences(good, spoilt))):
            body = json.dumps(device.batch() | {"snapshot": pack(json.dumps(spoilt))})
            cuts.add(deliver(gamer, body).json()["is_cut"])
    assert cuts == {True, False}
