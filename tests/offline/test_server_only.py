"""The journeys that only the server may play: no device gets them, or writes on them."""

from uuid import uuid4

from accounts.models import Player
from games.pokerpg.journeys import actions
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save
from games.reports.actions import file_report
from games.reports.models import Game as Reported
from games.reports.models import Kind
from tests.journeys.gamers import JOURNEYS, Game
from tests.offline.devices import OFFLINE, Device


def kept_by(gamer):
    return [each["journey"] for each in gamer.get(f"{OFFLINE}/kit").json()["checkpoints"]]


def test_a_daily_challenge_gets_no_checkpoint(gamer):
    day = gamer.get("/api/pokerpg/daily").json()["day"]
    journey = gamer.send("POST", "/api/pokerpg/daily", day=day, hour=9).json()["journey"]
    game = Game(gamer, gamer.get(f"{JOURNEYS}/{journey}").json())
    assert game.state["checkpoint"] is game.play()["state"]["checkpoint"] is None
    assert gamer.get(f"{OFFLINE}/kit").json()["checkpoints"] == []


def test_a_sandbox_gets_no_checkpoint(gamer, game):
    triager, state = Player.objects.get(), Save.of(Journey.objects.get()).state
    report = file_report(triager, game=Reported.POKERPG, kind=Kind.BUG, title="Travou")
    copy = Save(uuid4(), triager.pk, 0, 0, state, copy_of=report.pk)
    actions.open_sandbox(copy)
    sandbox = Game(gamer, gamer.get(f"{JOURNEYS}/{copy.id}").json())
    assert sandbox.state["checkpoint"] is sandbox.play()["state"]["checkpoint"] is None
    assert kept_by(gamer) == [game.id]


def test_a_journey_in_a_room_gets_no_checkpoint_and_its_queue_waits(gamer, game):
    device = Device(game).wander(3)
    room = gamer.send("POST", "/api/pokerpg/rooms", mode="pvp").json()["view"]["code"]

    def tell_room(**command):
        path = f"/api/pokerpg/rooms/{room}/commands"
        answer = gamer.send("POST", path, id=str(uuid4()), command=command)
        assert answer.status_code == 200, answer.content

    tell_room(kind="bring_journey", journey=game.id)
    assert (gamer.get(game.path).json()["checkpoint"], kept_by(gamer)) == (None, [])
    for is_from_file in (False, True):
        assert device.send(is_from_file=is_from_file).json()["code"] == "lent"
    assert Journey.objects.count() == 1

    tell_room(kind="leave_room")
    assert kept_by(gamer) == [game.id]
    receipt = device.sync()
    assert (receipt["taken"], receipt["card"]["summary"]["is_unverified"]) == (3, True)


def test_an_unreadable_save_keeps_no_other_from_the_device(gamer, game):
    Journey.objects.filter(id=gamer.start().id).update(snapshot="{}")
    assert kept_by(gamer) == [game.id]
