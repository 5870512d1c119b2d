import csv
from pathlib import Path

import pytest

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.figures import Growth
from games.pokerpg.engine.growth import total_xp, trained
from games.pokerpg.engine.journey.commands import Answer, Explore
from games.pokerpg.engine.pokemon import Gender
from games.pokerpg.engine.views.journey import Phase
from tests.support.journeys import set_out

EXPERIENCE = Path(__file__).parents[4] / "shared/pokeapi/experience.csv"


def test_each_curve_reaches_its_known_total():
    totals = [total_xp(growth, 100) for growth in Growth]
    assert totals == [600_000, 800_000, 1_000_000, 1_059_860, 1_250_000, 1_640_000]


@pytest.mark.skipif(not EXPERIENCE.exists(), reason="PokéAPI's experience table is not at hand")
def test_each_curve_agrees_with_pokeapi_at_every_level():
    curves = ["slow", "medium_fast", "fast", "medium_slow", "erratic", "fluctuating"]
    for row in csv.DictReader(EXPERIENCE.read_text().splitlines()):
        growth = Growth(curves[int(row["growth_rate_id"]) - 1])
        assert total_xp(growth, int(row["level"])) == int(row["experience"]), row


def test_stats_follow_the_games_formula():
    hero = set_out(species="garchomp", nature="adamant").hero
    hero.level, hero.ivs = 78, Stats(24, 12, 30, 16, 23, 5)
    hero.evs = Stats(74, 190, 91, 48, 84, 23)
    assert hero.stats == (289, 278, 193, 135, 171, 171)


def test_evs_stop_at_252_a_stat_and_510_in_all():
    assert trained(Stats(251), Stats(3, 1)) == Stats(252, 1)
    assert trained(Stats(252, 252, 5), Stats(0, 0, 2, 1)) == Stats(252, 252, 6)


def test_a_win_gives_xp_evs_money_and_bond():
    trip = set_out(level=50)
    trip.beat("pidgey", 14)
    figures = trip.content.figures_of(SPECIES["pidgey"])
    assert trip.hero.xp == figures.base_xp * 12 // 10
    assert (trip.hero.evs, trip.hero.bond) == (figures.ev_yield, 71)
    assert 500 + 14 * 8 <= trip.journey.money <= 500 + 14 * 14


def test_one_win_can_bring_several_levels_their_moves_and_new_routes():
    trip = set_out()
    trip.beat("chansey", 60)
    assert trip.hero.level >= 9
    assert trip.hero.knows("smokescreen")
    assert f"Nova rota aberta: {trip.region.routes[2].name}" in trip.log


def test_a_fifth_move_waits_for_the_player_to_forget_one():
    trip = set_out()
    trip.grow_to(11, "scratch", "growl", "ember", "smokescreen")
    trip.use("rarecandy")
    assert trip.view.question.move.id == "dragonbreath"
    assert trip.refused(Explore()) == "Responda à pergunta primeiro."
    assert trip.refused(Answer(choice="surf")) == "Essa não é uma das opções."
    trip.answer("growl")
    assert [m.id for m in trip.hero.moves] == ["scratch", "dragonbreath", "ember", "smokescreen"]


def test_evolving_keeps_damage_and_the_hidden_ability_slot():
    trip = set_out(species="froakie", ability="protean")
    trip.grow_to(15, "pound")
    trip.hero.hp -= 7
    trip.use("rarecandy")
    trip.answer("frogadier")
    assert (trip.hero.name, trip.hero.ability) == ("Frogadier", "protean")
    assert trip.hero.hp == trip.hero.max_hp - 7


def test_a_declined_evolution_is_offered_again_at_the_next_level():
    trip = set_out()
    trip.grow_to(15, "scratch")
    trip.use("rarecandy")
    trip.answer("decline")
    assert (trip.hero.species_id, trip.journey.phase) == ("charmander", Phase.EXPLORING)
    trip.use("rarecandy")
    trip.answer("charmeleon")
    assert trip.journey.tally.evolutions == 1


def test_evolving_teaches_the_new_form_s_own_move():
    trip = set_out(species="charmeleon")
    trip.grow_to(35, "scratch")
    trip.use("rarecandy")
    trip.answer("charizard")
    assert trip.hero.knows("airslash")


def offered_evolutions(trip, level):
    trip.grow_to(level - 1, "tackle")
    trip.use("rarecandy")
    question = trip.view.question
    return [choice.look.species for choice in question.choices if choice.look] if question else []


@pytest.mark.parametrize(("region", "form"), [("kanto", "weezing"), ("galar", "weezinggalar")])
def test_evolving_in_a_region_gives_its_form(region, form):
    assert offered_evolutions(set_out(species="koffing", region=region), 35) == [form]


@pytest.mark.parametrize(("hour", "forms"), [(6, ["tyrantrum"]), (18, [])])
def test_some_evolve_only_by_day(hour, forms):
    trip = set_out(species="tyrunt")
    trip.hour = hour
    assert offered_evolutions(trip, 39) == forms


@pytest.mark.parametrize(("gender", "forms"), [(Gender.FEMALE, ["vespiquen"]), (Gender.MALE, [])])
def test_some_evolve_only_in_one_gender(gender, forms):
    trip = set_out(species="combee")
    trip.hero.gender = gender
    assert offered_evolutions(trip, 21) == forms
