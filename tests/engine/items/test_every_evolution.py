"""Plays out every evolution of the dex, meeting each requirement as a player could."""

from functools import cache

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.births import fresh_move, new_pokemon
from games.pokerpg.engine.content import RouteKind
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import NATURES, Stats
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.evolution import requirements as req
from games.pokerpg.engine.evolution.paths import TRIGGERS, path_into, paths_of
from games.pokerpg.engine.evolution.special_cases import SPECIAL_CASES
from games.pokerpg.engine.items.finding import find_item
from games.pokerpg.engine.items.training import HEART_SCALE, TECHNICAL_DISC, lessons
from games.pokerpg.engine.journey import commands
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import candidate
from games.pokerpg.engine.journey.questions import EvolveIntoWhat
from games.pokerpg.engine.journey.rules.answering import DECLINE, open_question
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.pokemon import Feat
from games.pokerpg.engine.spawns import spawn_table
from tests.support.journeys import set_out

CONTENT = default_content()
IN_THE_DEX = [(key, each) for key, species in SPECIES.items() for each in species.evolutions]


@cache
def obtainable_species():
    """Whoever lives on some route, and all that they evolve into."""
    found = [
        spawn.species
        for region in CONTENT.regions
        for route in region.routes
        for spawn in spawn_table(CONTENT, region, route)
    ]
    for species in found:
        found += [path.into for path in paths_of(species)]
    return set(found)


@cache
def findable_items():
    trip = set_out()
    trip.go_to(4)
    game = Game(trip.journey, trip.content)
    return {find_item(game) for _ in range(3000)}


def get(trip, item):
    if price := CONTENT.item_by_id[item].price:
        trip.journey.money += price
        for command in (commands.EnterShop(), commands.Buy(item=item), commands.LeaveShop()):
            trip.do(command)
    else:
        assert item in findable_items()
        trip.journey.stow(item)


def learn(trip, is_wanted):
    hero = trip.hero
    hero.level, hero.moves = 99, []
    offered = [(i, move) for i in (HEART_SCALE, TECHNICAL_DISC) for move in lessons(i, hero)]
    item, move = next((item, move) for item, move in offered if is_wanted(move))
    get(trip, item)
    trip.do(commands.UseItem(item=item, target=hero.uid))
    trip.answer(move)


def befriend(trip, species):
    assert species in obtainable_species()
    ally = new_pokemon(trip.journey.take_uid(), SPECIES[species], 5, Dice.seeded(1, "ally"))
    trip.journey.party.append(ally)


def settle(trip):
    while trip.journey.questions:
        trip.answer(DECLINE)


def spar(trip, need, move, foe, foe_move):
    """Fights until the feat is done, and is offered the evolution as that battle ends."""
    learn(trip, move.__eq__)
    for _ in range(10):
        trip.hero.restore()
        trip.meet(*foe).moves = [fresh_move(foe_move)]
        while trip.journey.encounter and trip.hero.moves[0].pp and not is_met(trip, need):
            trip.do(commands.Fight(move=move))
        while trip.journey.encounter:
            trip.do(commands.Flee())
        if is_met(trip, need):
            assert isinstance(open_question(trip), EvolveIntoWhat)
            return
        settle(trip)


def achieve(trip, need):
    match need.feat:
        case Feat.CRITICALS:
            trip.hero.item = "scopelens"
            spar(trip, need, "leafblade", ("shuckle", 100), "harden")
        case Feat.DAMAGE_ENDURED:
            spar(trip, need, "haze", ("magikarp", 60), "watergun")
        case Feat.RECOIL:
            spar(trip, need, "doubleedge", ("chansey", 30), "harden")
        case Feat.PEERS_BEATEN:
            spar(trip, need, "ironhead", ("bisharp", 5), "harden")
        case Feat.STEPS:
            trip.grow_to(100)
            for _ in range(need.goal):
                trip.do(commands.Explore())
                trip.journey.encounter = None
                trip.journey.party[1:] = []


def is_met(trip, need):
    return need.is_met(candidate(Situation(trip.journey, trip.content), trip.hero))


def try_each(trip, need, options, take):
    for option in options:
        if is_met(trip, need):
            return
        take(option)


def meet(trip, need):
    hero, journey = trip.hero, trip.journey

    def move_to(place):
        region, route = place
        journey.region, journey.route = region.id, route.id

    def wait_until(hour):
        trip.hour = hour
        trip.do(commands.EnterShop())
        trip.do(commands.LeaveShop())

    match need:
        case req.Level(level):
            trip.grow_to(level)
        case req.Bond():
            while not is_met(trip, need):
                trip.use("rarecandy")
                settle(trip)
        case req.Has(item):
            get(trip, item)
        case req.Knows(move):
            learn(trip, move.__eq__)
        case req.KnowsType(of):
            learn(trip, lambda move: MOVES[move].type is of)
        case req.Beside(species):
            befriend(trip, species)
        case req.BesideType(of):
            befriend(trip, min(key for key in obtainable_species() if of in SPECIES[key].types))
        case req.FullParty():
            befriend(trip, "pidgey")
            befriend(trip, "pidgey")
        case req.OfGender(gender):
            assert hero.species.female_eighths in range(1, 8)
            hero.gender = gender
        case req.OfNature():
            try_each(trip, need, NATURES, lambda nature: setattr(hero, "nature", nature))
        case req.AttackAgainstDefense(lead):
            hero.nature, hero.ivs = "hardy", Stats(attack=15 + 15 * lead, defense=15)
        case req.Wounded():
            hero.hp = 1
        case req.Wealth(money):
            journey.money = money
        case req.Achieved():
            achieve(trip, need)
        case req.TimeOfDay() | req.Hours():
            try_each(trip, need, range(24), wait_until)
        case req.InBiome() | req.InHome():
            places = [(region, route) for region in CONTENT.regions for route in region.routes]
            try_each(trip, need, places, move_to)
    settle(trip)


def evolve_in_play(species, into):
    start = species if species in obtainable_species() else SPECIES[species].base
    assert start in obtainable_species()
    trip = set_out()
    trip.journey.party[0] = new_pokemon(1, SPECIES[start], 5, Dice.seeded(1, start))
    path = path_into(start, into)
    for need in path.requirements:
        if not is_met(trip, need):
            meet(trip, need)
    if path.trigger:
        trip.do(commands.UseItem(item=path.trigger, target=trip.hero.uid))
    else:
        trip.do(commands.Evolve(target=trip.hero.uid))
    trip.answer(into)
    assert trip.hero.species_id == into
    assert not set(path.items) & set(trip.journey.bag)


@pytest.mark.parametrize("generation", range(1, 10))
def test_every_evolution_in_the_dex_can_be_reached_in_play(generation):
    failures = {}
    for species, evolution in IN_THE_DEX:
        if SPECIES[evolution.into].generation == generation:
            try:
                evolve_in_play(species, evolution.into)
            except Exception as error:
                failures[species, evolution.into] = repr(error)
    assert not failures


def test_every_special_case_of_the_dex_has_an_equivalent():
    assert {each.into for _, each in IN_THE_DEX if each.is_special} <= SPECIAL_CASES.keys()


def test_no_evolution_comes_for_nothing_and_every_trigger_can_be_used():
    paths = [path for species, _ in IN_THE_DEX for path in paths_of(species)]
    assert not [path.into for path in paths if path.requirements == (req.NoEverstone(),)]
    assert {path.trigger for path in paths if path.trigger} == set(TRIGGERS)


def test_hisui_s_forms_arise_in_sinnoh_s_sanctuary_only():
    trip = set_out(species="quilava", region="sinnoh", level=50)
    for route in trip.region.routes:
        trip.journey.route = route.id
        trip.do(commands.Evolve(target=trip.hero.uid))
        form = "typhlosionhisui" if route.kind is RouteKind.SANCTUARY else "typhlosion"
        assert open_question(trip).options == (form,)
        trip.answer(DECLINE)
