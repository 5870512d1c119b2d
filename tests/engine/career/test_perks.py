"""What a career changes in the journeys that follow it."""

from dataclasses import replace

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle.gimmicks.earned import Earned
from games.pokerpg.engine.career.badges import Boon, Perks
from games.pokerpg.engine.career.elusive import ELUSIVE
from games.pokerpg.engine.career.hall import enshrine, summon
from games.pokerpg.engine.content import Guardian, Resident
from games.pokerpg.engine.dex.species import Rarity
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey import creation
from games.pokerpg.engine.journey.commands import (
    Buy,
    Discard,
    EndJourney,
    EnterShop,
    Explore,
    Sell,
)
from games.pokerpg.engine.journey.entries import CareerUpdate
from games.pokerpg.engine.journey.perks import egg_pool
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife.appearing import rates
from games.pokerpg.engine.pokemon import PERFECT_IVS
from games.pokerpg.engine.validation import check_world
from tests.support.careers import past, standing_after
from tests.support.journeys import set_out


def blessed(*boons):
    return Standing(perks=Perks(boons=boons))


def test_perks_stack_and_going_without_them_is_worth_a_tenth_more():
    standing = standing_after(past(knockouts=10_000, damage=10**6, generation_won={"1": 1}))
    helped, proud = (set_out(standing=standing, forgoes_perks=each) for each in (False, True))
    assert (helped.journey.money, helped.journey.bag["potion"]) == (2500, 6)
    assert (proud.journey.money, proud.journey.bag["potion"]) == (500, 3)
    assert helped.hero.ivs == PERFECT_IVS != proud.hero.ivs
    assert helped.hero.hp == helped.hero.max_hp
    for trip in (helped, proud):
        trip.do(EndJourney())
    assert (helped.view.ending.score, proud.view.ending.score) == (500, 550)


def foes_met(trip, steps):
    for _ in range(steps):
        trip.do(Explore())
        if encounter := trip.journey.encounter:
            yield from ((foe, bool(encounter.hunter)) for foe in trip.foes)
        trip.journey.encounter = None
        trip.hero.restore()


def test_perfect_routes_reach_the_wild_and_not_a_hunter_s_team():
    trip = set_out(standing=blessed(Boon.PERFECT_WILDS))
    met = {(foe.ivs == PERFECT_IVS, is_hunter_s) for foe, is_hunter_s in foes_met(trip, 80)}
    assert met == {(True, False), (False, True)}


def test_gift_eggs_hold_a_pseudo_legendary_and_a_legend_and_keep_the_secret():
    assert {each.id for each in egg_pool(Boon.PSEUDO_LEGENDARY_EGG)} == {
        *("dratini", "larvitar", "bagon", "beldum", "gible"),
        *("deino", "goomy", "jangmoo", "dreepy", "frigibax"),
    }
    standing = blessed(Boon.PSEUDO_LEGENDARY_EGG, Boon.LEGENDARY_EGG)
    trips = [set_out(standing=standing, seed=seed) for seed in range(300)]
    legends = {trip.journey.eggs[1].baby.species for trip in trips}
    assert {each.rarity for each in legends} == {Rarity.LEGENDARY, Rarity.MYTHICAL}
    assert not {each.id for each in legends} & set(ELUSIVE)
    assert trips[0].journey.eggs[1].baby.name not in repr(trips[0].view.nest) + trips[0].log


def test_the_free_shop_charges_nothing_and_pays_nothing():
    trip = set_out(standing=blessed(Boon.FREE_SHOP))
    trip.journey.money = 0
    trip.do(EnterShop())
    trip.do(Buy(item="revive", quantity=99))
    assert trip.refused(Sell(item="revive"))
    trip.do(Discard(item="revive"))
    assert (trip.journey.money, trip.journey.bag["revive"]) == (0, 98)


@pytest.mark.parametrize("found", [(), tuple(ELUSIVE)])
def test_mission_pokemon_live_in_the_world_only_once_found(found):
    trip, living = set_out(standing=Standing(elusive_found=found)), set()
    for region in default_content().regions:
        for route in region.routes:
            trip.journey.region, trip.journey.route = region.id, route.id
            shares = rates(Situation(trip.journey, trip.content))
            assert sum(shares.values()) == 1
            living |= shares.keys()
    assert living & set(ELUSIVE) == set(found)
    assert bool(set(creation._wild(found)) & set(ELUSIVE)) == bool(found)

    trip = set_out(standing=Standing(elusive_found=found))
    trip.edit_route(residents=(Resident("pidgey", 1), Resident("spiritomb", 1)))
    bringers = {
        is_hunter_s for foe, is_hunter_s in foes_met(trip, 200) if foe.species_id in ELUSIVE
    }
    assert bringers == ({False, True} if found else set())


@pytest.mark.parametrize(
    "changes", [{"residents": (Resident("spiritomb"),)}, {"alpha": Guardian("shedinja", 9)}]
)
def test_the_world_cannot_depend_on_a_mission_pokemon(changes):
    trip = set_out()
    trip.edit_route(**changes)
    (flaw,) = check_world(trip.content)
    assert "Pokémon de missão" in flaw.message


def test_a_gimmick_from_the_career_works_in_the_battle_under_way_and_takes_none_away():
    trip = set_out(standing=replace(Standing(), gimmicks=Earned(z_moves=("ember",))))
    trip.meet("pidgey", 3)
    trip.do(CareerUpdate(gimmicks=Earned(tera_types=(Type.WATER,))))
    (tera,) = [option for button in trip.view.battle.gimmicks for option in button.options]
    trip.do(tera.offer.command)
    assert trip.journey.encounter.battle.ours.fighters[0].tera_type is Type.WATER
    assert trip.journey.standing.gimmicks.z_moves == ("ember",)


def test_the_hall_keeps_the_whole_pokemon_rested_and_refuses_a_newer_format():
    hero = set_out(nickname="Brasa").hero
    hero.hp = hero.moves[0].pp = 0
    stored = enshrine(hero)
    assert hero.hp == hero.moves[0].pp == 0
    hero.restore()
    assert summon(stored) == hero
    with pytest.raises(UnreadableSaveError):
        summon(stored | {"format": 2})
