from dataclasses import replace

import pytest

from games.pokerpg.engine.content import Guardian, Resident
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import EnterShop
from games.pokerpg.engine.journey.entries import AdoptPack
from games.pokerpg.engine.journey.play import can_adopt
from tests.support.journeys import set_out


@pytest.mark.parametrize(
    "save", [{}, {"format": 99, "journey": {}}, {"format": 1}, {"format": 1, "journey": {}}]
)
def test_a_damaged_or_newer_save_is_named_as_such(save):
    with pytest.raises(saves.UnreadableSaveError):
        saves.load(save)


def test_an_older_save_goes_through_each_later_migration(monkeypatch):
    old = saves.dump(set_out().journey)
    steps = (*saves.MIGRATIONS, lambda data: data | {"money": data["money"] * 2})
    monkeypatch.setattr(saves, "MIGRATIONS", steps)
    migrated = saves.load(old)
    assert migrated.money == 1000
    assert saves.load(saves.dump(migrated)).money == 1000


def test_new_residents_are_adopted_with_a_line_in_the_log():
    trip = set_out()
    old = trip.content
    trip.edit_route(residents=(Resident("dratini"),))
    assert can_adopt(trip.journey, old, trip.content)
    trip.do(AdoptPack(pack=2))
    assert trip.journey.pack == 2
    assert "pacote de conteúdo 2" in trip.log


@pytest.mark.parametrize("change", [{"alpha": Guardian("onix", 12)}, {"id": "renamed"}])
def test_a_pack_that_changes_the_current_alpha_or_drops_the_route_waits(change):
    trip = set_out()
    old = trip.content
    trip.edit_route(**change)
    assert not can_adopt(trip.journey, old, trip.content)


def test_new_prices_wait_until_the_player_leaves_the_shop():
    trip = set_out()
    dearer = replace(trip.content, items=tuple(replace(i, price=9) for i in trip.content.items))
    assert can_adopt(trip.journey, trip.content, dearer)
    trip.do(EnterShop())
    assert not can_adopt(trip.journey, trip.content, dearer)
