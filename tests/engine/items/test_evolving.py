import pytest

from games.pokerpg.engine.births import new_pokemon
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.commands import Equip, Evolve, Explore, UseItem
from games.pokerpg.engine.pokemon import Feat, Gender
from tests.support.journeys import set_out


def join(trip, species, level=30):
    ally = new_pokemon(trip.journey.take_uid(), SPECIES[species], level, Dice.seeded(1, species))
    trip.journey.party.append(ally)
    return ally


def missing(trip):
    paths = trip.view.party[0].evolutions
    return {path.name: [need.text for need in path.needs if not need.is_met] for path in paths}


def choices(trip):
    return [choice.offer.command.choice for choice in trip.view.question.choices]


def test_a_stone_is_spent_only_if_the_evolution_goes_ahead():
    trip = set_out(species="pikachu")
    trip.use("thunderstone")
    trip.answer("decline")
    assert (trip.hero.species_id, trip.journey.bag["thunderstone"]) == ("pikachu", 1)
    trip.use("thunderstone")
    trip.answer("raichu")
    assert (trip.hero.species_id, trip.journey.bag["thunderstone"]) == ("raichu", 1)


@pytest.mark.parametrize(
    ("species", "item", "reason"),
    [
        ("pikachu", "firestone", "Pikachu não evolui com esse item."),
        ("karrablast", "linkingcord", "Para evoluir, falta ter Shelmet na equipe."),
        ("seadra", "linkingcord", "Para evoluir, falta ter Escama de Dragão na mão ou na mochila."),
        ("ursaring", "peatblock", "Para evoluir, falta ser noite (18h às 6h)."),
    ],
)
def test_an_item_that_cannot_evolve_it_says_why(species, item, reason):
    trip = set_out(species=species)
    trip.journey.stow(item)
    assert trip.refused(UseItem(item=item, target=trip.hero.uid)) == reason


def test_a_trade_spends_the_cord_and_the_held_item_before_one_in_the_bag():
    trip = set_out(species="onix")
    trip.journey.bag = {"metalcoat": 2}
    trip.do(Equip(item="metalcoat", target=trip.hero.uid))
    trip.use("linkingcord")
    trip.answer("steelix")
    assert (trip.hero.item, trip.journey.bag) == (None, {"metalcoat": 1})


def test_two_who_are_ready_cannot_both_spend_one_item():
    trip = set_out(species="happiny")
    ally = join(trip, "happiny", 5)
    trip.grow_to(5, "pound")
    trip.journey.stow("ovalstone")
    for pokemon in trip.journey.party:
        pokemon.xp = 150
    trip.beat("rattata", 10)
    while "chansey" not in choices(trip):
        trip.answer("decline")
    trip.answer("chansey")
    while trip.journey.questions:
        assert "chansey" not in choices(trip)
        trip.answer("decline")
    assert ally.level > 5
    assert (ally.species_id, "ovalstone" in trip.journey.bag) == ("happiny", False)


@pytest.mark.parametrize(("hour", "form"), [(12, "espeon"), (22, "umbreon")])
def test_eevee_evolves_at_160_of_bond_by_the_hour(hour, form):
    trip = set_out(species="eevee")
    trip.hour = hour
    trip.grow_to(60, "tackle")
    trip.hero.bond = 154
    trip.use("rarecandy")
    assert not trip.journey.questions
    trip.use("rarecandy")
    assert choices(trip) == [form, "decline"]


def test_a_level_100_pokemon_evolves_from_its_sheet():
    trip = set_out()
    assert trip.view.party[0].evolve is None
    assert trip.refused(Evolve(target=1)) == "Para evoluir, falta chegar ao nível 16."
    trip.grow_to(100)
    trip.do(trip.view.party[0].evolve.command)
    trip.answer("charmeleon")
    assert (trip.hero.species_id, trip.journey.tally.evolutions) == ("charmeleon", 1)


def test_learning_the_move_that_it_lacked_offers_the_evolution():
    trip = set_out(species="tangela", level=50)
    trip.grow_to(50, "absorb", "bind", "growth", "tickle")
    trip.use("heartscale")
    trip.answer("ancientpower")
    trip.answer("bind")
    assert choices(trip) == ["tangrowth", "decline"]


def test_an_everstone_holds_back_an_evolution_by_level():
    trip = set_out(level=30)
    trip.hero.item = "everstone"
    trip.use("rarecandy")
    assert not trip.journey.questions
    assert missing(trip) == {"Charmeleon": ["não segurar Pedra Eterna"]}


def test_nincada_s_shell_joins_a_party_with_room_and_copies_no_item():
    trip = set_out(species="nincada", level=30)
    trip.hero.item = "leftovers"
    trip.do(Evolve(target=1))
    assert choices(trip) == ["ninjask", "decline"]
    trip.answer("ninjask")
    hero, shell = trip.journey.party
    assert (hero.species_id, hero.item) == ("ninjask", "leftovers")
    assert (shell.species_id, shell.ability, shell.item) == ("shedinja", "wonderguard", None)
    assert (shell.level, shell.hp, shell.gender) == (30, 1, Gender.NONE)
    assert shell.uid != hero.uid


@pytest.mark.parametrize("form", ["ninjask", "shedinja"])
def test_with_a_full_party_nincada_becomes_one_or_the_other(form):
    trip = set_out(species="nincada", level=30)
    join(trip, "pidgey")
    join(trip, "pidgey")
    trip.do(Evolve(target=1))
    trip.answer(form)
    assert [each.species_id for each in trip.journey.party] == [form, "pidgey", "pidgey"]
    assert not trip.journey.hideout


def test_criticals_must_all_come_in_one_battle():
    trip = set_out(species="farfetchdgalar")
    trip.grow_to(60, "frostbreath")
    for _ in range(3):
        trip.beat("rattata", 2)
    assert not trip.hero.feats
    assert not trip.journey.questions


def test_the_sheet_says_what_is_missing_and_how_far_it_has_come():
    trip = set_out(species="pawmo")
    trip.do(Explore())
    assert trip.hero.feats == {Feat.STEPS: 1}
    assert missing(trip) == {"Pawmot": ["explorar 100 vezes (1/100)"]}


def test_the_sheet_of_one_who_can_never_evolve_says_why():
    trip = set_out(species="combee", level=30)
    trip.hero.gender = Gender.MALE
    assert missing(trip) == {"Vespiquen": ["ser fêmea"]}


def test_the_marker_names_whom_an_item_serves():
    trip = set_out(species="electabuzz")
    trip.journey.bag = {"electirizer": 1, "magmarizer": 1, "firestone": 1}
    markers = {entry.item.id: entry.marker.label for entry in trip.view.bag[0].items}
    assert markers == {
        "electirizer": "💎 Serve pro seu Electabuzz",
        "magmarizer": "💎 Evolui Magmar",
        "firestone": "💎 Item de evolução",
    }


@pytest.mark.parametrize(
    ("species", "region", "becomes"),
    [
        ("rattata", "alola", "raticatealola"),
        ("rattata", "kanto", "raticate"),
        ("geodudealola", "kanto", "graveleralola"),
        ("ponyta", "galar", "rapidashgalar"),
        ("ponyta", "alola", "rapidash"),
    ],
)
def test_a_usual_form_evolves_into_that_of_the_region_and_a_regional_one_keeps_its_own(
    species, region, becomes
):
    trip = set_out(region=region, species="charmander")
    ally = join(trip, species, 50)
    trip.do(Evolve(target=ally.uid))
    assert choices(trip) == [becomes, "decline"]
    trip.answer(becomes)
    assert ally.species_id == becomes
    assert ally.ability in SPECIES[becomes].all_abilities
