import pytest

from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import (
    CancelRepel,
    ChooseQuarry,
    Explore,
    StopHunt,
    UseItem,
)
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.journey.viewing.wildlife import route_dex
from games.pokerpg.engine.journey.wildlife.appearing import rates
from games.pokerpg.engine.spawns import natives_of
from tests.support.journeys import set_out

ALL_KANTO = dict.fromkeys(natives_of(1), 10)


def knowing(sightings, **choices):
    return set_out(standing=Standing(sightings=sightings), **choices)


def dex(trip):
    return trip.view.place.wildlife.dex


def wilds_met(trip, steps):
    trip.events.clear()
    for _ in range(steps):
        trip.do(Explore())
        trip.journey.encounter = None
        trip.hero.restore()
    met = [event for event in trip.events if isinstance(event, events.Met)]
    return {each for event in met if event.kind is EncounterKind.WILD for each in event.species}


def test_the_view_does_not_name_a_species_that_was_never_faced():
    trip = set_out()
    assert (dex(trip).total, dex(trip).entries) == (7, [])
    assert "spearow" not in repr(trip.view).lower()


def test_a_silhouette_gets_its_rate_with_the_tenth_defeat_of_career_and_journey_together():
    trip = knowing({"pidgey": 9, "weedle": 10})
    shown = [(entry.name, entry.defeats.value, entry.rate) for entry in dex(trip).entries]
    assert shown == [("Pidgey", 9, None), ("Weedle", 10, "14,3%")]
    trip.grow_to(9, "aerialace")
    trip.beat("pidgey", 2)
    assert dex(trip).entries[0].rate == "100%"
    assert "Pidgey ganhou cor" in trip.log


def test_a_route_s_rates_add_up_with_its_mythicals():
    trip = set_out()
    trip.go_to(10)
    shares = rates(Situation(trip.journey, trip.content))
    assert (sum(shares.values()), float(shares["mew"])) == (1, 0.004)


def test_a_sanctuary_s_view_holds_a_few_entries_and_a_battle_s_none():
    trip = knowing(ALL_KANTO)
    trip.go_to(11)
    assert (dex(trip).revealed, len(dex(trip).entries)) == (151, 20)
    assert len(route_dex(Situation(trip.journey, trip.content)).entries) == 151
    trip.go_to(1)
    trip.meet("pidgey", 2)
    assert trip.view.place.wildlife is None


def test_a_total_repel_keeps_wilds_away_for_forty_steps_and_finds_go_on():
    trip = set_out()
    trip.use("totalrepel")
    assert wilds_met(trip, 39) == set()
    assert any(isinstance(event, events.FoundItem) for event in trip.events)
    assert "Falta 1 exploração" in trip.view.place.wildlife.repel.item.description
    assert wilds_met(trip, 1) == set()
    assert wilds_met(trip, 20)


def test_a_selective_repel_spares_one_faced_species_and_only_where_it_lives():
    trip = knowing({"spearow": 0})
    trip.use("selectiverepel")
    assert [choice.label for choice in trip.view.question.choices][:-1] == ["Spearow"]
    trip.answer("spearow")
    assert "selectiverepel" not in trip.journey.bag
    assert wilds_met(trip, 15) == {"spearow"}
    trip.go_to(2)
    assert wilds_met(trip, 15) == set()
    assert trip.journey.repel is None


def test_a_repel_is_not_spent_on_second_thoughts_or_on_top_of_another():
    trip = knowing({"spearow": 0})
    trip.use("selectiverepel")
    trip.answer("decline")
    trip.use("totalrepel")
    assert "Cancele" in trip.refused(UseItem(item="selectiverepel", target=trip.hero.uid))
    assert trip.journey.bag["selectiverepel"] == 1


def test_cancelling_a_repel_gives_nothing_back():
    trip = set_out()
    trip.use("totalrepel")
    trip.do(CancelRepel())
    assert "totalrepel" not in trip.journey.bag
    assert wilds_met(trip, 20)
    assert "Nenhum repelente" in trip.refused(CancelRepel())


@pytest.mark.parametrize(
    ("sightings", "hunts", "reason"),
    [(ALL_KANTO, False, "no começo"), (ALL_KANTO | {"weedle": 9}, True, "Falta revelar 1")],
)
def test_a_hunt_needs_the_option_and_a_fully_revealed_route(sightings, hunts, reason):
    assert reason in knowing(sightings, hunts_shiny=hunts).refused(ChooseQuarry())


def test_a_hunt_holds_on_its_own_route_until_it_is_stopped():
    trip = knowing(ALL_KANTO, hunts_shiny=True, level=50)
    trip.do(ChooseQuarry())
    trip.answer("weedle")
    trip.go_to(2)
    assert len(wilds_met(trip, 20)) > 1
    trip.go_to(1)
    assert wilds_met(trip, 20) == {"weedle"}
    trip.do(StopHunt())
    assert len(wilds_met(trip, 20)) > 1
