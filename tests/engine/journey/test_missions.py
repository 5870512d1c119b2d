from dataclasses import replace

import pytest

from games.pokerpg.engine.journey.commands import ChallengeAlpha, EnterShop, LeaveShop
from games.pokerpg.engine.journey.entries import AdoptPack
from games.pokerpg.engine.journey.play import can_adopt
from games.pokerpg.engine.journey.score import Merit, score_of
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.missions.book import book_of
from games.pokerpg.engine.missions.mission import Goal, Mission
from tests.support.journeys import set_out, with_mission

PIDGEY = "kanto-especie-1"


def cards(trip):
    return {card.id: card for card in trip.view.missions.under_way}


def pass_time(trip):
    trip.do(EnterShop())
    trip.do(LeaveShop())


@pytest.fixture
def trip():
    trip = set_out(has_missions=True)
    trip.grow_to(9, "aerialace")
    return trip


def test_a_journey_starts_with_the_first_link_of_each_open_chain_of_its_own_map():
    first = {"vitorias-1", "amigos-1", "carteira-1", "gastos-1", "johto-alfa-1"}
    assert set(cards(set_out(region="johto", has_missions=True))) == first


def test_a_mission_pays_once_and_brings_the_next_of_its_chain(trip):
    trip.journey.tally.wins = 3
    pass_time(trip)
    pass_time(trip)
    assert trip.journey.money == 800
    assert "vitorias-1" not in cards(trip)
    assert cards(trip)["vitorias-2"].steps[0].progress.value == 3
    assert score_of(trip.journey).counts[Merit.MISSIONS] == 1


def test_one_prize_may_complete_another_mission(trip):
    trip.journey.tally.wins, trip.journey.money = 3, 1700
    trip.do(EnterShop())
    assert trip.journey.diary.done == ["vitorias-1", "carteira-1"]
    assert trip.journey.bag["superpotion"] == 2


def test_missions_wait_for_their_level_or_their_first_step(trip):
    pass_time(trip)
    assert not {"evolucoes-1", "treinadores-1"} & set(cards(trip))
    trip.grow_to(10)
    trip.journey.tally.hunters = 1
    pass_time(trip)
    assert {"evolucoes-1", "treinadores-1"} <= set(cards(trip))


def test_a_species_mission_appears_with_its_first_knockout_and_pays_with_its_last(trip):
    trip.content = with_mission(trip.content, PIDGEY, target=2)
    trip.beat("rattata", 2)
    assert PIDGEY not in cards(trip)
    trip.beat("pidgey", 2)
    assert cards(trip)[PIDGEY].ask == "Derrote 2 Pidgey"
    potions = trip.journey.bag["potion"]
    trip.beat("pidgey", 2)
    assert trip.journey.bag["potion"] == potions + 4


def test_knockouts_on_another_route_do_not_count(trip):
    trip.beat("caterpie", 2)
    assert trip.journey.diary.knockouts == {}


def test_a_pair_needs_both_species(trip):
    key = "kanto-especie-2"
    trip.content = with_mission(trip.content, key, target=1)
    trip.go_to(2)
    trip.beat("caterpie", 2)
    trip.beat("caterpie", 2)
    assert [step.progress.value for step in cards(trip)[key].steps] == [1, 0]
    assert cards(trip)[key].steps[1].look is None
    trip.beat("weedle", 2)
    assert key in trip.journey.diary.done


@pytest.mark.parametrize(
    ("key", "counts"),
    [
        (PIDGEY, [24]),
        ("kanto-especie-5", [16]),
        ("kanto-especie-10", [12]),
        ("kanto-especie-3", [12, 8]),
    ],
)
def test_automatic_counts_follow_the_spawn_weight_and_a_pair_splits_them(trip, key, counts):
    assert [need.count for need in book_of(trip.content, "kanto")[key].needs] == counts


def test_a_high_starting_level_completes_nothing_and_its_chain_goes_on():
    trip = set_out(level=50, has_missions=True)
    pass_time(trip)
    assert (trip.journey.money, trip.journey.diary.done) == (500, [])
    assert "nivel-2" in cards(trip)


def test_a_mission_that_a_new_pack_brings_already_met_pays_nothing(trip):
    trip.journey.tally.wins = 2
    late = Mission(id="late", name="", description="", goal=Goal.WINS, target=1, reward_money=9)
    trip.content = replace(trip.content, missions=(*trip.content.missions, late))
    trip.do(AdoptPack(pack=2))
    assert (trip.journey.money, trip.journey.diary.done) == (500, [])


def test_the_title_takes_the_whole_chain_in_any_order(trip):
    routes = [route.id for route in trip.region.routes]
    trip.journey.generations_won, trip.journey.alphas_beaten = [1], routes[1:9]
    pass_time(trip)
    assert trip.view.missions.honours == []
    trip.journey.alphas_beaten.append(routes[0])
    pass_time(trip)
    assert trip.view.missions.honours == ["Campeão de Kanto"]
    assert trip.journey.money == 500 + 45_000 + 25_000


def test_a_chain_skips_a_retired_mission(trip):
    trip.content = with_mission(trip.content, "kanto-alfa-1", is_retired=True)
    pass_time(trip)
    assert "kanto-alfa-2" in cards(trip)


def test_an_exhausted_route_loses_its_species_mission_and_its_rematches_but_not_its_alpha():
    trip = set_out(Mode.ROGUELIKE, has_missions=True)
    trip.grow_to(9, "aerialace")
    trip.beat("pidgey", 2)
    trip.grow_to(22)
    assert [route.is_exhausted for route in trip.view.routes[:2]] == [True, False]
    assert (cards(trip)[PIDGEY].is_lost, cards(trip)["kanto-alfa-1"].is_lost) == (True, False)
    assert trip.view.place.challenges[0].offer.refusal is None
    trip.journey.alphas_beaten.append(trip.journey.route)
    assert "revanche" in trip.refused(ChallengeAlpha())


@pytest.mark.parametrize(
    ("key", "change", "is_taken"),
    [
        (PIDGEY, {"target": 30}, False),
        (PIDGEY, {"reward_quantity": 1}, False),
        (PIDGEY, {"is_retired": True}, False),
        (PIDGEY, {"name": "Outro nome"}, True),
        ("kanto-especie-2", {"target": 30}, True),
        ("amigos-1", {"target": 2}, True),
    ],
)
def test_a_pack_waits_only_if_it_changes_the_terms_of_a_begun_mission(trip, key, change, is_taken):
    trip.beat("pidgey", 2)
    new = with_mission(trip.content, key, **change)
    assert can_adopt(trip.journey, trip.content, new) is is_taken
