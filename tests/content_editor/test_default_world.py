"""The default world keeps the rules that make it fair and believable."""

from collections import Counter

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.content import Biome, RouteKind
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.species import SPECIES, Rarity
from games.pokerpg.engine.dex.types import Type

REGIONS = default_content().regions
ROUTES = [route for region in REGIONS for route in region.routes]
STARTERS = {starter for region in REGIONS for starter in region.starters}
MISSION_POKEMON = {"arceus", "gholdengo", "melmetal", "shedinja", "spiritomb"}
# Hisui is Sinnoh's old name.
GENERATION_OF_HOME = {"hisui": 4, "alola": 7, "galar": 8, "paldea": 9}

AT_HOME_IN = {
    Biome.BEACH: "water flying rock ground normal",
    Biome.CAVE: "rock ground steel poison dark fighting dragon electric water",
    Biome.DESERT: "ground rock fire steel grass",
    Biome.FOREST: "bug grass normal fairy poison",
    Biome.ICE: "ice water",
    Biome.LAKE: "water bug",
    Biome.MEADOW: "normal grass bug fairy flying",
    Biome.MOUNTAIN: "rock ground steel dragon fighting flying",
    Biome.POWER_PLANT: "electric steel poison",
    Biome.SEA: "water",
    Biome.SWAMP: "water poison ghost grass fairy",
    Biome.VOLCANO: "fire rock ground",
}
OUT_OF_PLACE_IN = {
    Biome.DESERT: {Type.ICE},
    Biome.LAKE: {Type.FIRE},
    Biome.SWAMP: {Type.FIRE},
    Biome.VOLCANO: {Type.WATER, Type.ICE},
}
SKIES = {
    Weather.SUN: {Biome.VOLCANO, Biome.BEACH},
    Weather.RAIN: {Biome.LAKE, Biome.SWAMP, Biome.SEA, Biome.BEACH},
    Weather.SAND: {Biome.DESERT},
    Weather.SNOW: {Biome.ICE},
}

each_region = pytest.mark.parametrize("region", REGIONS, ids=lambda region: region.id)


def numbered_routes(region):
    return region.routes[:10]


def residents(route):
    return [SPECIES[resident.species] for resident in route.residents]


def wildlife(route):
    return [*residents(route), SPECIES[route.alpha.species]]


def generation_of(species):
    return GENERATION_OF_HOME[species.home] if species.home else species.generation


def is_ordinary(species):
    return (
        species.rarity is Rarity.ORDINARY
        and species.lineage[0].id not in STARTERS
        and species.id not in MISSION_POKEMON
    )


def earliest_level(species):
    """The level that evolving into it takes; without one, a floor that grows with its strength."""
    if species.evolves_from is None:
        return 1
    parent = SPECIES[species.evolves_from]
    level = next(way.level for way in parent.evolutions if way.into == species.id)
    total = sum(species.stats)
    floor = 36 if total >= 520 else 24 if total >= 450 else 1
    return max(level or floor, earliest_level(parent))


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_there_is_one_region_for_each_generation():
    assert [region.generation for region in REGIONS] == list(range(1, 10))


@each_region
def test_the_starters_are_the_generations_grass_fire_and_water(region):
    starters = [SPECIES[starter] for starter in region.starters]
    assert [starter.types[0] for starter in starters] == [Type.GRASS, Type.FIRE, Type.WATER]
    assert {starter.generation for starter in starters} == {region.generation}
    assert [len(starter.lineage) for starter in starters] == [1, 1, 1]


@each_region
def test_ten_routes_climb_from_level_2_to_62(region):
    routes = numbered_routes(region)
    assert [route.kind for route in routes] == [RouteKind.ORDINARY] * 9 + [RouteKind.FINAL]
    assert [route.min_level for route in routes] == [2, 5, 9, 13, 18, 24, 30, 36, 43, 52]
    assert [route.max_level for route in routes] == [6, 10, 15, 20, 26, 32, 38, 45, 55, 62]
    assert [route.unlock_level for route in routes] == [1, 5, 9, 13, 18, 24, 30, 36, 43, 50]
    assert [route.herd_percent for route in routes] == [0, 0, 0, 5, 10, 15, 20, 25, 30, 35]


@each_region
def test_the_sanctuary_comes_last_and_leaves_its_residents_to_the_engine(region):
    (sanctuary,) = region.routes[10:]
    assert (sanctuary.kind, sanctuary.biome) == (RouteKind.SANCTUARY, Biome.SANCTUARY)
    assert (sanctuary.unlock_level, sanctuary.min_level, sanctuary.max_level) == (1, 58, 70)
    assert sanctuary.residents == ()


@each_region
def test_a_route_has_enough_residents_without_the_mission_pokemon(region):
    for route in numbered_routes(region):
        ids = [species.id for species in residents(route)]
        assert repeated(ids) == [], route.id
        assert 5 <= len(set(ids) - MISSION_POKEMON) <= 18, route.id


@each_region
def test_everyone_belongs_to_the_regions_generation(region):
    for route in numbered_routes(region):
        rare = [*route.mythicals, *(legendary.species for legendary in route.legendaries)]
        everyone = [*wildlife(route), *(SPECIES[species] for species in rare)]
        assert [s.id for s in everyone if generation_of(s) != region.generation] == [], route.id


@each_region
def test_starters_legendaries_and_battle_forms_stay_off_the_routes(region):
    for route in numbered_routes(region):
        for species in wildlife(route):
            assert species.lineage[0].id not in STARTERS, species.id
            assert species.rarity in {Rarity.ORDINARY, Rarity.PARADOX}, species.id
            assert not species.battle_form_of, species.id


@each_region
def test_every_ordinary_species_lives_on_some_route(region):
    housed = {species.base for route in numbered_routes(region) for species in residents(route)}
    natives = {
        species.id
        for species in SPECIES.values()
        if species.form is None and species.generation == region.generation and is_ordinary(species)
    }
    # Hydreigon evolves at 64, past the last route's band.
    natives.discard("hydreigon")
    assert natives <= housed


@each_region
def test_an_evolved_form_appears_only_at_levels_where_it_could_exist(region):
    too_early = [
        (route.id, species.id)
        for route in numbered_routes(region)
        for species in residents(route)
        if earliest_level(species) > route.max_level
    ]
    assert too_early == []


@each_region
def test_the_first_two_routes_hold_nothing_that_a_new_starter_cannot_beat(region):
    unfair = {"dragonrage", "sonicboom", "selfdestruct", "explosion", "counter", "mirrorcoat"}
    for route, strongest in zip(region.routes, (350, 365), strict=False):
        for species in residents(route):
            moves = {move for level, move in species.learnset.by_level if level <= route.max_level}
            assert not moves & unfair, species.id
            assert sum(species.stats) <= strongest, species.id
            assert species.stats.defense <= 70, species.id
            # Most starters begin with only a Normal move and one of their own type.
            assert not {Type.GHOST, Type.STEEL} & set(species.types), species.id


@each_region
def test_an_alpha_stands_four_levels_above_its_route_and_grows_with_it(region):
    ceilings = (300, 400, 460, 460, 500, 500, 515, 515, 530, 530)
    for route, strongest in zip(numbered_routes(region), ceilings, strict=True):
        alpha = SPECIES[route.alpha.species]
        assert route.alpha.level == route.max_level + 4, route.id
        assert is_ordinary(alpha), alpha.id
        assert earliest_level(alpha) <= route.alpha.level, alpha.id
        assert sum(alpha.stats) <= strongest, alpha.id


@each_region
def test_mythicals_haunt_only_the_last_two_routes(region):
    assert [n for n, route in enumerate(region.routes, start=1) if route.mythicals] == [9, 10]
    for route in region.routes[8:10]:
        assert {SPECIES[species].rarity for species in route.mythicals} == {Rarity.MYTHICAL}
        assert set(route.mythicals) - MISSION_POKEMON, route.id


@each_region
def test_the_last_route_ends_in_legendaries_with_the_main_one_last(region):
    assert [n for n, route in enumerate(region.routes, start=1) if route.legendaries] == [10]
    legendaries = region.routes[9].legendaries
    assert [legendary.level for legendary in legendaries] in ([68, 68, 75], [68, 68, 68, 75])
    assert {SPECIES[legendary.species].rarity for legendary in legendaries} == {Rarity.LEGENDARY}


@each_region
def test_residents_suit_their_biome(region):
    for route in numbered_routes(region):
        foreign = OUT_OF_PLACE_IN.get(route.biome, set())
        assert [s.id for s in wildlife(route) if foreign & set(s.types)] == [], route.id
        if route.biome in AT_HOME_IN:
            native = {Type(name) for name in AT_HOME_IN[route.biome].split()}
            at_home = [species for species in residents(route) if native & set(species.types)]
            assert len(at_home) * 3 >= len(route.residents), route.id


def test_pikachu_eevee_and_the_mission_pokemon_live_in_the_world():
    found = {resident.species for route in ROUTES for resident in route.residents}
    found |= {mythical for route in ROUTES for mythical in route.mythicals}
    assert {"pikachu", "eevee", *MISSION_POKEMON} <= found


def test_27_routes_have_a_weather_that_suits_them_and_20_a_terrain():
    with_weather = [route for route in ROUTES if route.weather]
    assert len(with_weather) == 27
    assert [route.id for route in with_weather if route.biome not in SKIES[route.weather]] == []
    assert len([route for route in ROUTES if route.terrain]) == 20


@each_region
def test_no_weather_tilts_the_first_three_routes(region):
    assert [route.weather for route in region.routes[:3]] == [None, None, None]


def test_each_region_has_its_own_varied_run_of_biomes():
    runs = [tuple(route.biome for route in numbered_routes(region)) for region in REGIONS]
    assert repeated(run[:4] for run in runs) == []
    assert min(len(set(run)) for run in runs) >= 7


def test_no_route_shares_an_id_a_name_or_its_opening_words():
    assert repeated(route.id for route in ROUTES) == []
    assert repeated(route.name for route in ROUTES) == []
    assert repeated(tuple(route.atmosphere.split()[:4]) for route in ROUTES) == []
