import pytest

from games.pokerpg.engine.journey.commands import Explore
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.views.journey import Result
from tests.support.journeys import set_out

COUNTED = [Mode.MEDIUM, Mode.HARD, Mode.HARDCORE, Mode.RANDOMIZER]


def test_in_roguelike_a_faint_ends_the_run_even_with_a_revive():
    trip = set_out(Mode.ROGUELIKE)
    trip.journey.stow("revive")
    trip.faint()
    assert trip.view.ending.result is Result.LOST
    assert trip.refused(Explore()) == "Esta jornada já terminou."


def test_in_easy_each_faint_only_costs_half_the_money():
    trip = set_out(Mode.EASY)
    for _ in range(5):
        trip.faint()
    assert trip.journey.result is None
    assert trip.journey.money == 16
    assert not trip.hero.needs_care


@pytest.mark.parametrize("mode", COUNTED)
def test_after_three_free_faints_each_spends_a_revive_and_then_it_is_over(mode):
    trip = set_out(mode)
    trip.journey.stow("revive")
    trip.journey.stow("maxrevive")
    for _ in range(3):
        trip.faint()
    assert trip.view.stakes.label == "Revives: 2"
    trip.faint()
    assert "revive" not in trip.journey.bag
    trip.faint()
    assert (trip.journey.result, trip.view.stakes.label) == (None, "Última vida")
    trip.faint()
    assert trip.journey.result is Result.LOST
