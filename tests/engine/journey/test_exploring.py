from collections import Counter

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.content import Resident
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.commands import Explore, Fight, Flee, Travel
from games.pokerpg.engine.journey.events import FoundItem, FoundMoney, Met, Wandered
from games.pokerpg.engine.journey.hunters.events import HunterAppeared
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.spawns import spawn_table
from tests.support.journeys import set_out


def first_events(trip, steps):
    for _ in range(steps):
        yield trip.do(Explore()).events[0]
        trip.journey.encounter = None


def test_steps_follow_the_odds_and_wilds_their_weights():
    trip = set_out()
    trip.edit_route(residents=(Resident("pidgey", 3), Resident("rattata", 1)))
    events = list(first_events(trip, 1800))
    steps = Counter(map(type, events))
    shares = [steps[kind] / 1800 for kind in (Met, FoundItem, HunterAppeared, Wandered, FoundMoney)]
    assert shares == pytest.approx([0.58, 0.15, 0.10, 0.10, 0.07], abs=0.03)
    wilds = Counter(event.species for event in events if isinstance(event, Met))
    assert wilds["pidgey",] / steps[Met] == pytest.approx(0.75, abs=0.04)


def test_only_the_first_step_of_a_career_is_sure_to_meet_a_wild_pokemon():
    newcomer = Standing(is_newcomer=True)
    trips = [set_out(standing=newcomer, seed=seed) for seed in range(20)]
    first, second = zip(*(map(type, first_events(trip, 2)) for trip in trips), strict=True)
    assert set(first) == {Met}
    assert len(set(second)) > 1


def test_routes_open_by_level():
    trip = set_out()
    second, third = trip.region.routes[1:3]
    assert trip.refused(Travel(route=third.id)) == "Abre no nível 9."
    assert "não existe" in trip.refused(Travel(route="nowhere"))
    trip.do(Travel(route=second.id))
    assert trip.view.place.name == second.name


def test_the_sanctuaries_hold_every_species_and_the_regional_forms():
    content = default_content()
    natives = {
        region.id: {spawn.species for spawn in spawn_table(content, region, region.routes[-1])}
        for region in content.regions
    }
    assert len(natives["kanto"]) == 151
    assert {"vulpixalola", "rowlet", "tapukoko"} <= natives["alola"]
    assert "zoruahisui" in natives["sinnoh"]
    assert len({SPECIES[s].number for found in natives.values() for s in found}) == 1025


@pytest.mark.parametrize(
    ("mode", "level", "is_exhausted"),
    [(Mode.ROGUELIKE, 21, False), (Mode.ROGUELIKE, 22, True), (Mode.HARD, 22, False)],
)
def test_only_roguelike_exhausts_a_route(mode, level, is_exhausted):
    trip = set_out(mode)
    trip.grow_to(level)
    assert bool(trip.view.place.explore.refusal) is is_exhausted


def test_fleeing_a_slower_foe_ends_the_battle_unrewarded():
    trip = set_out()
    trip.meet("metapod", 2)
    trip.do(Flee())
    assert (trip.view.battle, trip.hero.xp, trip.journey.tally.wins) == (None, 0, 0)


def test_a_battle_refuses_what_cannot_be_played():
    trip = set_out()
    assert trip.refused(Flee()) == "Não há batalha em andamento."
    trip.meet("metapod", 2)
    assert trip.refused(Explore()) == "Termine a batalha primeiro."
    assert "golpe" in trip.refused(Fight(move="hyperbeam"))
    assert "alvo" in trip.refused(Fight(move="scratch", target=99))
    trip.hero.moves[0].pp = 0
    assert "PP" in trip.refused(Fight(move=trip.hero.moves[0].id))


def test_with_no_pp_left_only_struggle_is_offered():
    trip = set_out()
    trip.meet("metapod", 2)
    for move in trip.hero.moves:
        move.pp = 0
    assert [button.move.id for button in trip.view.battle.moves] == ["struggle"]
