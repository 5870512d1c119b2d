"""A device may get a new engine and lose the network before it gets a new pack or new seeds."""

import json

import pytest

from games.pokerpg.engine.offline import device
from tests.formats.recordings import RELEASES, read


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def stores(request):
    [origin] = read(request.param / "browser.json.gz")["origins"]
    [database] = [each for each in origin["indexedDB"] if each["name"] == "pokerpg-offline"]
    return {store["name"]: store["records"] for store in database["stores"]}


@pytest.fixture
def kit(stores):
    return next(fact["value"] for fact in stores["facts"] if fact["key"] == "kit")


@pytest.fixture
def ask(stores, kit, monkeypatch):
    monkeypatch.setattr(device, "_packs", {})
    for pack in stores["packs"]:
        device.load_pack(pack["key"], pack["value"]["text"])

    def ask(question, **body):
        return json.loads(device.answer(question, kit["pack"], json.dumps(body)))["answer"]

    return ask


def test_a_queue_goes_on(stores, kit, ask):
    [kept] = stores["journeys"]
    moment = {"now": kit["now"], "hour": 12}
    played = ask(
        "play", save=kept["value"]["queue"]["save"], move={"kind": "explore"}, moment=moment
    )
    assert played["beats"]
    assert played["summary"]["name"] == "Brasa"


def test_a_seed_starts_a_journey(kit, ask):
    setup = {"mode": "easy", "region": "kanto", "species": "squirtle"}
    moment = {"now": kit["now"], "hour": 12}
    started = ask("start", seed=kit["seeds"][0]["save"], setup=setup, moment=moment)
    assert started["summary"]["name"] == "Squirtle"


def test_the_career_opens(kit, ask):
    assert "charmander" in json.dumps(ask("pokedex", career=kit["career"]))
