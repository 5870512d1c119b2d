import json

import pytest

from games.pokerpg.engine.births import fresh_move, new_pokemon
from games.pokerpg.engine.breeding import conceive, couples
from games.pokerpg.engine.codec import encode
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.commands import EnterShop, Explore, GreetNewborn, LeaveShop
from games.pokerpg.engine.journey.entries import Entry, Moment, TimePasses
from games.pokerpg.engine.journey.friends.housing import HIDEOUT_SIZE
from games.pokerpg.engine.journey.modes import MAX_ALLIES
from games.pokerpg.engine.journey.nest.care import next_egg_at
from games.pokerpg.engine.journey.nest.egg import Egg
from games.pokerpg.engine.journey.play import play_in_place
from games.pokerpg.engine.pokemon import PERFECT_IVS, Gender
from games.pokerpg.engine.views.journey import JourneyView
from tests.support.journeys import set_out


def parent(text, uid=900):
    """From "pidgey F"."""
    species, gender = text.split()
    pokemon = new_pokemon(uid, SPECIES[species], 30, Dice.seeded(uid))
    pokemon.gender = Gender(gender)
    return pokemon


def keeping(*residents):
    trip = set_out()
    trip.journey.hideout = [parent(text, 900 + n) for n, text in enumerate(residents)]
    return trip


def babies(one, other, count=200):
    (couple,) = couples([one, other])
    dice = Dice.seeded(1)
    return [conceive(1, couple, dice) for _ in range(count)]


def incubating(steps=100):
    trip = set_out()
    trip.journey.eggs = [Egg(baby=parent("dratini F"), laid_at=0, steps_needed=steps)]
    return trip


def wait(trip, minutes):
    moment = Moment(trip.journey.moment.now + 60 * minutes, 12)
    play_in_place(trip.journey, Entry(TimePasses(), moment, None), trip.content)


def step(trip):
    trip.do(Explore())
    trip.journey.encounter = None


@pytest.mark.parametrize(
    ("residents", "status"),
    [
        ((), "Um casal guardado"),
        (("pidgey F",), "guardar mais um"),
        (("pidgey F", "spearow M"), "Pidgey e Spearow formam um casal."),
        (("magnemite N", "ditto N", "pidgey M"), "(e há mais 1 par)"),
        (("pidgey M", "spearow M"), "mesmo sexo"),
        (("pidgey F", "rattata M"), "grupo-ovo em comum"),
        (("magnemite N", "geodude M"), "só forma casal com um Ditto"),
        (("ditto N", "ditto N"), "Dois Dittos"),
        (("manaphy N", "ditto N"), "não têm ovos"),
        (("pichu F", "pikachu M"), "não têm ovos"),
    ],
)
def test_the_nest_says_where_it_stands(residents, status):
    assert status in keeping(*residents).view.nest.status


@pytest.mark.parametrize(
    ("one", "other", "born"),
    [
        ("raichu F", "arcanine M", {"pichu"}),
        ("arcanine M", "sandslashalola F", {"sandshrewalola"}),
        ("ditto N", "metagross N", {"beldum"}),
        ("tauros M", "ditto N", {"tauros"}),
        ("nidoking M", "ditto N", {"nidoranf", "nidoranm"}),
    ],
)
def test_the_egg_holds_the_first_stage_of_the_mother_or_of_ditto_s_partner(one, other, born):
    found = babies(parent(one), parent(other), 20)
    assert {baby.species_id for baby in found} == born
    assert {(baby.level, baby.bond, baby.needs_care) for baby in found} == {(5, 120, False)}


@pytest.mark.parametrize(("item", "inherited"), [(None, 3), ("destinyknot", 5)])
def test_ivs_come_from_the_better_parent(item, inherited):
    mother, father = parent("eevee F"), parent("eevee M")
    mother.ivs, father.ivs, father.item = Stats(31, 31, 31), Stats(0, 0, 0, 31, 31, 31), item
    found = babies(mother, father)
    assert min(baby.ivs.count(31) for baby in found) == inherited
    assert all(any(baby.ivs[stat] < 31 for baby in found) for stat in range(len(PERFECT_IVS)))


def test_an_everstone_passes_its_holder_s_nature():
    mother, father = parent("eevee F"), parent("eevee M")
    mother.nature, father.nature = "timid", "bold"
    assert len({baby.nature for baby in babies(mother, father)}) > 20
    mother.item = "everstone"
    assert {baby.nature for baby in babies(mother, father)} == {"timid"}
    father.item = "everstone"
    assert {baby.nature for baby in babies(mother, father)} == {"timid", "bold"}


def test_a_hatchling_has_a_move_of_its_father_and_sometimes_an_egg_move():
    mother, father = parent("eevee F"), parent("growlithe M")
    mother.moves, father.moves = [fresh_move("tackle")], [fresh_move("ember")]
    egg_moves = SPECIES["eevee"].learnset.egg
    found = babies(mother, father, 400)
    assert all(baby.knows("ember") and len(baby.moves) <= 4 for baby in found)
    share = sum(any(map(baby.knows, egg_moves)) for baby in found) / len(found)
    assert share == pytest.approx(0.5, abs=0.07)
    mother.moves.append(fresh_move("wish"))
    assert all(baby.knows("wish") for baby in babies(mother, father))


def test_a_couple_lays_on_one_step_in_twenty_and_the_nest_holds_three():
    trip = keeping("pidgey F", "spearow M")
    laid = 0
    for _ in range(1000):
        step(trip)
        laid += len(trip.journey.eggs)
        trip.journey.eggs.clear()
    assert laid == pytest.approx(50, abs=18)
    trip.journey.eggs = [Egg(baby=parent("eevee F"), laid_at=0, steps_needed=400) for _ in range(3)]
    for _ in range(100):
        step(trip)
    assert len(trip.journey.eggs) == 3


def test_steps_and_minutes_add_up():
    trip = incubating(100)
    for _ in range(10):
        step(trip)
    wait(trip, 15)
    (egg,) = trip.view.nest.eggs
    assert (egg.progress.value, egg.text) == (25, "Faltam 75 explorações ou 1h15 de relógio.")
    assert next_egg_at(trip.journey) == 90 * 60


def test_the_species_is_secret_until_the_egg_hatches():
    trip = incubating(100)
    wait(trip, 99)
    assert "dratini" not in json.dumps(encode(trip.view, JourneyView)).lower()
    wait(trip, 1)
    assert trip.view.nest.reveal.title == "Nasceu Dratini!"
    assert [pokemon.species_id for pokemon in trip.journey.allies] == ["dratini"]
    trip.do(GreetNewborn())
    assert (trip.view.nest.reveal, trip.journey.eggs) == (None, [])
    assert trip.refused(GreetNewborn())


def test_a_ready_egg_waits_for_a_quiet_moment():
    trip = incubating()
    trip.do(EnterShop())
    wait(trip, 500)
    assert trip.view.nest.eggs[0].text.startswith("Pronto!")
    trip.do(LeaveShop())
    assert trip.view.nest.reveal


def test_a_ready_egg_waits_for_room_and_is_not_lost():
    trip = incubating()
    trip.journey.party += [parent("tauros M", 800 + n) for n in range(MAX_ALLIES)]
    trip.journey.hideout = [parent("tauros M", 700 + n) for n in range(HIDEOUT_SIZE)]
    wait(trip, 500)
    assert "falta uma vaga" in trip.view.nest.eggs[0].text
    trip.journey.hideout.pop()
    wait(trip, 0)
    assert trip.journey.hideout[-1].species_id == "dratini"
    assert "esconderijo" in trip.view.nest.reveal.text
