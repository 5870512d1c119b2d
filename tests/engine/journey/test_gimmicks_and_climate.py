"""The hero's gimmicks, and the routes' own weather, through a journey's commands."""

from dataclasses import replace

import pytest

from games.pokerpg.engine.battle.api import Earned, Gimmick
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import ChallengeAlpha, EnterShop, UseGimmick
from games.pokerpg.engine.journey.setup import Mode, Standing
from tests.support.journeys import set_out

EVERYTHING = ("charizard", "rayquaza", "groudon")
EARNED = Earned(
    mega_species=EVERYTHING,
    gigantamax_species=EVERYTHING,
    tera_types=(Type.WATER,),
    z_types=(Type.FIRE,),
)


def fighting(species="charizard", item=None, moves=("ember", "scratch"), earned=EARNED):
    trip = set_out(species=species, standing=Standing(unlocked_species=(species,), gimmicks=earned))
    trip.grow_to(20, *moves)
    trip.hero.item = item
    trip.meet("shuckle", 30)
    return trip


def button(trip, gimmick):
    return next(each for each in trip.view.battle.gimmicks if each.gimmick.id == gimmick)


def hero_on_stage(trip):
    return trip.view.battle.scene.ours.fielded[0]


def test_a_career_with_nothing_earned_has_no_buttons_and_is_refused():
    trip = fighting(item="megastone", earned=Earned())
    assert trip.view.battle.gimmicks == []
    assert "não conquistou" in trip.refused(
        UseGimmick(gimmick=Gimmick.MEGA, variant="charizardmegax")
    )


def test_mega_and_tera_take_no_turn_come_once_and_survive_a_reload():
    trip = fighting(item="megastone")
    x, y = button(trip, Gimmick.MEGA).options
    assert (x.tag.label, y.tag.label) == ("Mega Charizard X", "Mega Charizard Y")
    trip.do(x.offer.command)
    trip.do(button(trip, Gimmick.TERA).options[0].offer.command)
    trip.journey = saves.load(saves.dump(trip.journey))
    hero = hero_on_stage(trip)
    assert (hero.look.species, hero.tera.id) == ("charizardmegax", "water")
    assert trip.view.battle.scene.turn == 1
    assert "uma vez" in trip.refused(y.offer.command)


@pytest.mark.parametrize(
    ("species", "item", "moves", "gimmick", "reason"),
    [
        ("charizard", None, ["ember"], Gimmick.MEGA, "Pedra Mega"),
        ("pikachu", "megastone", ["spark"], Gimmick.MEGA, "não tem Mega"),
        ("pikachu", None, ["spark"], Gimmick.GIGANTAMAX, "não conquistou"),
        ("rayquaza", "megastone", ["ember"], Gimmick.MEGA, "Dragon Ascent"),
        ("charizard", None, ["ember"], Gimmick.Z_MOVE, "Cristal Z"),
        ("charizard", "zcrystal", ["scratch", "willowisp"], Gimmick.Z_MOVE, "Nenhum dos ataques"),
    ],
)
def test_a_button_says_what_is_missing(species, item, moves, gimmick, reason):
    assert reason in button(fighting(species, item, moves), gimmick).refusal


def test_rayquaza_needs_no_stone_and_groudon_reverts():
    assert button(fighting("rayquaza", moves=["dragonascent"]), Gimmick.MEGA).refusal is None
    assert button(fighting("groudon", "megastone"), "mega").gimmick.label == "Reversão Primitiva"


def test_only_what_is_offered_is_accepted():
    trip = fighting(item="megastone")
    trip.refused(UseGimmick(gimmick=Gimmick.MEGA, variant="mewtwomegax"))
    trip.refused(UseGimmick(gimmick=Gimmick.TERA, variant="fire"))


def test_a_z_move_is_the_turn_and_deals_what_its_button_says():
    trip = fighting(item="zcrystal")
    (option,) = button(trip, Gimmick.Z_MOVE).options
    foe = trip.foes[0]
    trip.do(option.offer.command)
    assert "usou Inferno Overdrive!" in trip.log
    assert option.forecast.damage.least <= foe.max_hp - foe.hp <= option.forecast.damage.most
    assert trip.view.battle.scene.turn == 2


def test_a_giants_buttons_show_max_moves():
    trip = fighting(moves=["ember", "growl"])
    trip.do(UseGimmick(gimmick=Gimmick.GIGANTAMAX))
    assert [each.move.name for each in trip.view.battle.moves] == ["Max Flare", "Max Guard"]
    assert hero_on_stage(trip).is_giant


def test_an_alpha_comes_with_a_turn_around():
    trip = set_out()
    trip.grow_to(20)
    trip.do(ChallengeAlpha())
    assert trip.journey.encounter.battle.theirs.condition("turnaround")


@pytest.mark.parametrize(
    ("mode", "wants_climate", "expected"),
    [
        (Mode.EASY, False, []),
        (Mode.EASY, True, ["raindance", "mistyterrain"]),
        (Mode.ROGUELIKE, False, ["raindance", "mistyterrain"]),
        (Mode.HARDCORE, False, ["raindance", "mistyterrain"]),
    ],
)
def test_a_routes_climate_is_shown_and_enters_its_battles(mode, wants_climate, expected):
    trip = set_out(mode, wants_climate=wants_climate)
    trip.edit_route(weather=Weather.RAIN, terrain=Terrain.MISTY)
    assert [tag.id for tag in trip.view.place.climate] == expected
    trip.meet("rattata", 2)
    scene = trip.view.battle.scene
    assert [each.tag.id for each in (scene.weather, scene.terrain) if each] == expected


@pytest.mark.parametrize(
    ("species", "sold"),
    [
        ("charizard", {"megastone", "zcrystal"}),
        ("rayquaza", {"zcrystal"}),
        ("greninja", {"zcrystal", "battlebond"}),
    ],
)
def test_the_shop_sells_the_keystones_that_the_hero_can_use(species, sold):
    earned = replace(EARNED, has_battle_bond=True)
    trip = set_out(species=species, standing=Standing(unlocked_species=(species,), gimmicks=earned))
    trip.do(EnterShop())
    shelf = {each.item.id for division in trip.view.shop.divisions for each in division.items}
    assert shelf & {"megastone", "zcrystal", "battlebond"} == sold
