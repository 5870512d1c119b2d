import pytest

from games.pokerpg.engine.journey.commands import ChooseRegion, EndJourney
from games.pokerpg.engine.journey.play import can_adopt
from games.pokerpg.engine.journey.questions import GoOnAfterVictory
from games.pokerpg.engine.journey.setup import Mode
from tests.support.journeys import set_out


def victor(mode=Mode.EASY):
    trip = set_out(mode, has_missions=True)
    trip.grow_to(80)
    trip.journey.generations_won.append(1)
    trip.journey.questions.append(GoOnAfterVictory())
    return trip


def test_the_next_map_stretches_from_the_player_s_level_to_the_last():
    trip = victor()
    trip.answer("another_map")
    assert "Kanto" not in [choice.label for choice in trip.view.question.choices]
    trip.answer("johto")
    first = trip.view.routes[0]
    assert (first.is_current, first.min_level, first.max_level) == (True, 80, 81)
    assert [route.is_open for route in trip.view.routes[:3]] == [True, False, False]
    assert "johto-alfa-1" in [card.id for card in trip.view.missions.under_way]
    assert can_adopt(trip.journey, trip.content, trip.content)
    trip.go_to(10)
    assert trip.view.place.challenges[-1].foes[-1].level == 100


def test_the_way_out_stays_open_from_the_sanctuary():
    trip = victor()
    trip.answer("sanctuary")
    trip.do(trip.view.place.cross.command)
    trip.answer("hoenn")
    assert "Vença os lendários" in trip.refused(ChooseRegion())


def test_a_roguelike_run_keeps_to_one_map():
    trip = victor(Mode.ROGUELIKE)
    assert len(trip.view.question.choices) == 2
    trip.answer("sanctuary")
    assert "um mapa só" in trip.refused(ChooseRegion())


@pytest.mark.parametrize(("crossings", "percent"), [(0, 100), (1, 80), (2, 64), (4, 50)])
def test_each_crossing_takes_a_fifth_of_the_score_down_to_a_half(crossings, percent):
    trip = set_out()
    trip.journey.tally.crossings = crossings
    trip.journey.tally.hunters, trip.journey.tally.friends = 2, 4
    trip.do(EndJourney())
    assert trip.view.ending.score == 1000 * percent // 100
