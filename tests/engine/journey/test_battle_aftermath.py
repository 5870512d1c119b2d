"""What a battle leaves in its journey, and what the journey may change in mid-battle."""

import json
from dataclasses import asdict

import pytest

from games.pokerpg.engine.battle.api import Earned, Gimmick
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import Fight, Flee, UseGimmick
from games.pokerpg.engine.journey.friends.state import Order
from games.pokerpg.engine.journey.setup import Standing
from tests.support.company import ambush, face, join, someone
from tests.support.journeys import set_out


def champion(species, *moves, item=None):
    own = (species,)
    earned = Earned(mega_species=own, gigantamax_species=own, tera_types=(Type.WATER,))
    trip = set_out(species=species, standing=Standing(unlocked_species=own, gimmicks=earned))
    trip.grow_to(20, *moves)
    trip.hero.item, trip.hero.ability = item, "runaway"
    return trip


def in_battle(trip):
    return trip.journey.encounter.battle.fighter(trip.hero.uid)


def earnings(*moves, ends_with=None):
    trip = champion("meowth", "payday", "happyhour", "swift")
    foe, before = face(trip, someone(trip, "shuckle", 50)), trip.journey.money
    for move in moves:
        trip.do(Fight(move=move))
        trip.journey = saves.load(saves.dump(trip.journey))
    trip.journey.encounter.battle.fighter(foe.uid).pokemon.hp = 1
    trip.do(ends_with or Fight(move="swift"))
    return trip.journey.money - before


def test_pay_day_adds_five_a_level_up_to_three_times_and_happy_hour_doubles_it_all():
    plain = earnings()
    assert earnings("payday") == plain + 100
    assert earnings(*["payday"] * 5) == plain + 300
    assert earnings("happyhour", "payday", "happyhour") == 2 * (plain + 100)


def test_coins_are_left_behind_by_whoever_flees():
    assert earnings("payday", ends_with=Flee()) == 0


def test_a_potion_does_not_undo_a_power_trick():
    trip = champion("shuckle", "powertrick")
    trip.hero.hp = 1
    face(trip, someone(trip, "metapod", 5))
    trip.do(Fight(move="powertrick"))
    trip.use("potion")
    assert in_battle(trip).stats[Stat.ATTACK] == trip.hero.stats.defense


def test_a_giant_mega_that_levels_up_stays_at_full_hp_and_leaves_as_it_came():
    trip = champion("charizard", "aerialace", item="megastone")
    trip.hero.xp = 10_000
    first = face(trip, someone(trip, "chansey", 60, hp=1), someone(trip, "metapod", 5))
    trip.do(UseGimmick(gimmick=Gimmick.MEGA, variant="charizardmegax"))
    trip.do(UseGimmick(gimmick=Gimmick.GIGANTAMAX))
    trip.do(Fight(move="aerialace", target=first.uid))
    hero, giant = trip.hero, in_battle(trip)
    assert hero.level > 20
    assert giant.hp == giant.max_hp == 2 * hero.max_hp
    assert giant.stats[Stat.ATTACK] == hero.stats_as(giant.species).attack
    trip.do(Flee())
    assert (hero.species_id, hero.ability, hero.hp) == ("charizard", "runaway", hero.max_hp)


def test_a_hero_who_is_out_of_the_fight_is_told_so_by_the_gimmick_buttons():
    trip = champion("charizard", "swift")
    join(trip, "onix", 20)
    face(trip, someone(trip, "shuckle", 50, item="redcard"))
    trip.do(Fight(move="swift"))
    battle = trip.view.battle
    assert {button.refusal for button in battle.gimmicks} == {battle.watch.label}


@pytest.mark.parametrize("is_hunters", [False, True])
def test_no_view_gives_an_illusion_away_nor_does_it_follow_its_model(is_hunters):
    trip = champion("charizard", "harden", item="megastone")
    zoroark = someone(trip, "zoroark", 20)
    zoroark.ability = "illusion"
    (ambush if is_hunters else face)(trip, zoroark)
    trip.do(UseGimmick(gimmick=Gimmick.MEGA, variant="charizardmegax"))
    trip.do(UseGimmick(gimmick=Gimmick.TERA, variant="water"))
    trip.do(Fight(move="harden"))
    assert "zoroark" not in json.dumps(asdict(trip.view), default=str).lower()
    [seen] = trip.view.battle.scene.theirs.fielded
    assert seen.look.species == "charizard"
    assert [each.id for each in seen.types] == ["fire", "flying"]


@pytest.mark.parametrize(("ability", "sent"), [("runaway", "machop"), ("illusion", "rattata")])
def test_a_hunter_switches_by_what_it_sees(ability, sent):
    trip = champion("zorua", "harden")
    trip.hero.ability = ability
    trip.journey.orders[join(trip, "gastly", 20).uid] = Order.HOLD
    ambush(trip, someone(trip, "rattata", 5), someone(trip, "machop", 5, "karatechop"))
    trip.do(Fight(move="harden"))
    assert trip.view.battle.scene.theirs.fielded[0].look.species == sent
