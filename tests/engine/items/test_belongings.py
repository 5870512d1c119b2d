"""Finding, selling, holding and pinning items."""

from collections import Counter
from dataclasses import replace

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle.api import is_item_implemented
from games.pokerpg.engine.battle.gimmicks.earned import Earned
from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.content import ItemCategory
from games.pokerpg.engine.evolution.paths import species_by_item
from games.pokerpg.engine.items import holdables
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.items.finding import find_item
from games.pokerpg.engine.items.lures import lured
from games.pokerpg.engine.journey import commands
from games.pokerpg.engine.journey.commands import Buy, Discard, Equip, PinItem, Sell, Unequip
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.spawns import Spawn
from tests.support.journeys import set_out

ITEMS = default_content().item_by_id
FINDS = 4000


def finds(trip, route):
    trip.go_to(route)
    game = Game(trip.journey, trip.content)
    return Counter(find_item(game) for _ in range(FINDS))


def quick_keys(trip):
    entries = [entry for division in trip.view.bag for entry in division.items]
    return {entry.quick_key: entry.item.id for entry in entries if entry.quick_key}


def test_every_item_that_the_engine_knows_is_shipped_with_a_name_and_a_description():
    assert {*ITEM_EFFECTS, *holdables.HOLDABLE, *species_by_item()} <= ITEMS.keys()
    assert [
        item.id for item in ITEMS.values() if not item.description or item.name == item.id
    ] == []
    assert [item for item in holdables.FOR_BATTLE if not is_item_implemented(item)] == []


@pytest.mark.parametrize(
    ("route", "shares"), [(3, (0.03, 0, 0, 0.205)), (4, (0.03, 0.194, 0.1552, 0.131))]
)
def test_finds_follow_their_tiers(route, shares):
    """The berries' share includes the Oran of the common tier."""
    found = finds(set_out(), route)
    kinds = (["heartscale"], species_by_item(), holdables.GEAR, holdables.BERRIES)
    for kind, share in zip(kinds, shares, strict=True):
        assert sum(found[item] for item in kind) / FINDS == pytest.approx(share, rel=0.2)
    never = ("linkingcord", "technicaldisc", "bottlecap", "megastone", *holdables.RAID_PRIZES)
    assert not found.keys() & set(never)


def test_the_evolution_item_that_the_party_lacks_turns_up_most():
    found = finds(set_out(species="magmar"), 4)
    assert max(species_by_item(), key=found.__getitem__) == "magmarizer"


def test_an_alpha_s_first_defeat_gives_an_evolution_item():
    trip = set_out()
    trip.grow_to(100, "aerialace")
    trip.journey.bag = {}
    trip.do(commands.ChallengeAlpha())
    trip.foes[0].moves = [fresh_move("harden")]
    trip.fight_on("aerialace")
    assert [ITEMS[item].category for item in trip.journey.bag].count(ItemCategory.EVOLUTION) == 1


def test_selling_pays_half_and_what_has_no_price_is_thrown_away():
    trip = set_out()
    trip.journey.money, trip.journey.bag = 0, {"potion": 150, "rarecandy": 3}
    trip.do(Sell(item="potion", quantity=149))
    trip.do(Discard(item="rarecandy", quantity=3))
    assert (trip.journey.money, trip.journey.bag) == (14_900, {"potion": 1})


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        *((Sell(item="potion", quantity=n), "de 1 a 3") for n in (0, -1, 4, 10**30)),
        *((Discard(item="rarecandy", quantity=n), "de 1 a 1") for n in (0, -1, 2)),
        (Sell(item="revive"), "não tem esse item"),
        (Sell(item="rarecandy"), "não compra"),
        (Discard(item="potion"), "vale dinheiro"),
        (Equip(item="potion", target=1), "não é de segurar"),
        (Equip(item="leftovers", target=99), "não está na sua equipe"),
        (Equip(item="lifeorb", target=1), "não tem esse item"),
        (Unequip(target=1), "Não está segurando"),
        (PinItem(item="leftovers", is_pinned=True), "não é de usar"),
        (PinItem(item="potion", is_pinned=False), "não é um dos rápidos"),
    ],
)
def test_a_bad_request_is_refused_with_its_reason(command, reason):
    trip = set_out()
    trip.journey.bag = {"potion": 3, "rarecandy": 1, "leftovers": 1}
    assert reason in trip.refused(command)


def test_equipping_swaps_with_the_bag_and_only_outside_battle():
    trip = set_out()
    trip.journey.bag = {"leftovers": 1, "lifeorb": 2}
    trip.do(Equip(item="leftovers", target=1))
    trip.do(Equip(item="lifeorb", target=1))
    assert (trip.hero.item, trip.journey.bag) == ("lifeorb", {"leftovers": 1, "lifeorb": 1})
    assert "Já está segurando" in trip.refused(Equip(item="lifeorb", target=1))
    trip.do(Unequip(target=1))
    assert (trip.hero.item, trip.journey.bag) == (None, {"leftovers": 1, "lifeorb": 2})
    trip.meet("rattata", 2)
    for command in (Equip(item="lifeorb", target=1), Sell(item="lifeorb")):
        assert trip.refused(command) == "Termine a batalha primeiro."


def test_a_quick_item_that_runs_out_comes_back_or_gives_its_key_away():
    trip = set_out()
    trip.journey.bag = {"potion": 1, "ether": 1, "revive": 1}
    for item in ("potion", "ether"):
        trip.do(PinItem(item=item, is_pinned=True))
    assert "dois itens" in trip.refused(PinItem(item="revive", is_pinned=True))
    trip.do(Sell(item="potion"))
    assert quick_keys(trip) == {2: "ether"}
    trip.journey.stow("potion")
    assert quick_keys(trip) == {1: "potion", 2: "ether"}
    trip.do(Sell(item="potion"))
    trip.do(PinItem(item="revive", is_pinned=True))
    assert quick_keys(trip) == {1: "revive", 2: "ether"}


def test_a_snack_can_be_a_quick_item():
    trip = set_out()
    trip.journey.stow("wildhoney")
    trip.do(PinItem(item="wildhoney", is_pinned=True))
    assert quick_keys(trip) == {1: "wildhoney"}


@pytest.mark.parametrize(
    ("item", "species", "earned"),
    [
        ("megastone", "charizard", Earned(mega_species=("charizard",))),
        ("zcrystal", "pikachu", Earned(z_moves=("thunderbolt",))),
        ("battlebond", "greninja", Earned(has_battle_bond=True)),
    ],
)
def test_a_gimmick_s_item_is_sold_only_to_a_hero_who_has_earned_it(item, species, earned):
    trip = set_out(species=species)
    trip.journey.money = 15_000
    trip.do(commands.EnterShop())
    assert "conquistou" in trip.refused(Buy(item=item))
    trip.journey.standing = replace(trip.journey.standing, gimmicks=earned)
    trip.do(Buy(item=item))
    assert trip.journey.bag[item] == 1


def test_an_evolution_item_in_the_bag_doubles_the_weight_of_who_evolves_with_it():
    table = [Spawn("pikachu", 6), Spawn("onix", 2), Spawn("pidgey", 9)]
    assert [spawn.weight for spawn in lured(table, {"thunderstone", "metalcoat"})] == [12, 4, 9]
