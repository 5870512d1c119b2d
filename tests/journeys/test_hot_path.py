"""What a command's path skips for speed changes nothing that it does."""

import gc
import json
import weakref
from itertools import islice

import pytest
from pydantic_core import to_json

from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bot.run import entries, origin_for
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.viewing import journey_view, summary
from games.pokerpg.journeys import actions, storage, wire
from games.pokerpg.journeys.models import Journey
from tests.journeys.gamers import BUY_POTION, ENTER_SHOP, LEAVE_SHOP


@pytest.mark.parametrize("mode", [Mode.ROGUELIKE, Mode.SAGA])
def test_a_view_is_written_as_its_schema_says_and_outlives_the_next_command(db, mode):
    content = live_content()
    journey = begin(origin_for(mode, content.regions[0], seed=1), content).journey
    for entry in islice(entries(journey, content, seed=1), 120):
        shown = journey_view(journey, content), summary(journey, content)
        text = wire.write(shown)
        assert text == to_json(shown).decode()
        play_in_place(journey, entry, content)
        assert wire.write(shown) == text


def test_a_snapshot_that_another_process_wrote_is_the_one_played(game):
    game.play(ENTER_SHOP)
    row = Journey.objects.get()
    save = json.loads(row.snapshot)
    save["journey"]["money"] = 77_777
    Journey.objects.update(snapshot=json.dumps(save))
    assert game.play(LEAVE_SHOP)["state"]["view"]["money"] == 77_777


def test_a_command_that_fails_to_commit_leaves_no_trace_in_the_next(game, monkeypatch):
    money = game.play(ENTER_SHOP)["state"]["view"]["money"]
    with monkeypatch.context() as broken:
        broken.setattr(actions, "note_bouts", lambda *_: 1 / 0)
        assert game.send(game.request(BUY_POTION)).status_code == 500
    assert game.play(LEAVE_SHOP)["state"]["view"]["money"] == money


def test_a_finished_battle_is_freed_without_the_collector(game):
    game.play_until("battle")
    save = storage.Save.of(Journey.objects.get())
    foes = weakref.ref(save.state.encounter.battle.theirs)
    save.put_aside()
    del save
    gc.disable()
    try:
        assert foes() is not None
        game.play_until("exploring")
        assert foes() is None
    finally:
        gc.enable()
