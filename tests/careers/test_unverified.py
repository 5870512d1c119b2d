"""A copy of a journey, or a state taken on trust, cannot mint money or wins."""

import pytest

from accounts.models import Player
from games.pokerpg.careers.records import savings_of
from games.pokerpg.engine.career.counters import Measure
from games.pokerpg.engine.career.deeds import admitted
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.offline.packing import pack_journey
from games.pokerpg.journeys import checkpoints
from tests.journeys.gamers import BUY_POTION, END, ENTER_SHOP, LEAVE_SHOP, Game, Gamer
from tests.offline.devices import Device
from tests.support.careers import marks
from tests.support.journeys import set_out


@pytest.mark.django_db
def test_money_that_a_device_only_claims_never_reaches_the_balance(monkeypatch):
    game = Gamer().start()
    with monkeypatch.context() as patch:
        patch.setattr(checkpoints, "rules_version", lambda: "older")
        game.play(ENTER_SHOP)
    device = Device(game).play(BUY_POTION)
    rich = device.state
    rich.earn(900_000)
    device.save, device.steps[-1]["fingerprint"] = pack_journey(rich), 0
    assert device.sync()["card"]["summary"]["is_unverified"]

    game = Game(game.gamer, game.reload())
    game.play(LEAVE_SHOP)
    game.play(END)
    legacy = game.gamer.get(f"/api/pokerpg/career/journeys/{game.id}").json()
    assert (savings_of(Player.objects.get()), legacy["savings"], legacy["records"]) == (0, 0, [])


def test_a_copy_counts_its_knockouts_but_not_a_win():
    journey = set_out(Mode.HARDCORE).journey
    counts = marks(knockouts=1, generation_won={"1": 1}, won_without_centre=1, wealth=500)
    assert admitted(counts, journey) == counts
    journey.marks.is_unverified = True
    assert [mark.measure for mark in admitted(counts, journey)] == [Measure.KNOCKOUTS]
