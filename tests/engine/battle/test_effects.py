"""Each family of hooks, shown on an effect that uses it."""

import pytest

from games.pokerpg.engine.battle.api import is_ability_implemented
from games.pokerpg.engine.battle.changes.identity import change_form, set_ability
from games.pokerpg.engine.battle.hooks.declare import ability, move
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from tests.engine.battle.arena import damage, duel, lost, melee, pokemon


def test_sturdy_survives_one_hit_from_full_hp_unless_its_mold_is_broken():
    def hp_left(ability_id):
        battle = duel(
            pokemon("geodude", 5, ability="sturdy"), pokemon("blastoise", 100, ability=ability_id)
        )
        return battle.turn("tackle", "surf").ours.hp

    assert (hp_left("torrent"), hp_left("moldbreaker")) == (1, 0)


def test_gastro_acid_brings_a_levitating_pokemon_down():
    battle = duel(pokemon("sandshrew"), pokemon("weezing", ability="levitate"))
    assert lost(battle.turn("bulldoze").theirs) == 0
    assert lost(battle.turn("gastroacid").turn("bulldoze").theirs) > 0


def test_lightning_rod_draws_a_move_away_from_its_ally():
    rod, ally = pokemon("pikachu", ability="lightningrod"), pokemon("squirtle")
    battle = melee([rod, ally], [pokemon("jolteon")]).turn(None, None, ("thunderbolt", ally))
    assert (ally.hp, battle.ours.stages[Stat.SP_ATTACK]) == (ally.max_hp, 1)


def test_a_spread_move_deals_three_quarters_to_each():
    alone = damage(pokemon("onix"), "swift", pokemon("snorlax"))
    battle = melee([pokemon("onix")], [pokemon("snorlax"), pokemon("snorlax")]).turn("swift")
    assert [lost(each) for each in battle.state.theirs.fielded] == [round(alone * 0.75)] * 2


def test_protect_blocks_once_and_then_tends_to_fail():
    battle = duel(pokemon("snorlax"), pokemon("eevee"))
    assert lost(battle.turn("protect", "tackle").ours) == 0
    assert lost(battle.turn("protect", "tackle").ours) > 0


def test_fly_locks_the_user_out_of_reach_and_costs_one_pp():
    battle = duel(pokemon("pidgeot", moves=["fly", "gust"]), pokemon("snorlax")).turn(
        "fly", "tackle"
    )
    assert (lost(battle.ours), battle.choices()) == (0, {"fly": None})
    assert lost(battle.turn().theirs) > 0
    assert battle.ours.known("fly").pp == 14


def test_sleep_talk_uses_another_move_without_its_pp():
    battle = duel(pokemon("snorlax", moves=["tackle"]), pokemon("paras")).turn(None, "spore")
    assert lost(battle.turn("sleeptalk").theirs) > 0
    assert battle.ours.known("tackle").pp == 35


def test_a_substitute_takes_the_hits_and_the_status_moves():
    battle = (
        duel(pokemon("snorlax"), pokemon("paras", 5))
        .turn("substitute", "tackle")
        .turn(None, "spore")
    )
    assert (lost(battle.ours), battle.ours.status) == (battle.ours.max_hp // 4, None)


def test_a_route_gets_its_own_weather_and_terrain_back():
    battle = duel(pokemon("eevee"), pokemon("onix"), weather=Weather.SNOW, terrain=Terrain.MISTY)
    battle.turn("raindance", "grassyterrain")
    assert [battle.turn().state.weather for _ in range(4)] == [Weather.RAIN] * 3 + [Weather.SNOW]
    assert (battle.state.terrain, battle.state.sky.turns_left) == (Terrain.MISTY, None)


def test_a_lasting_form_outlives_an_exit_and_a_borrowed_ability_does_not():
    battle = melee([pokemon("charizard", ability="blaze"), pokemon("onix")], [pokemon("snorlax")])
    change_form(battle.ours, "charizardmegax", lasts=True)
    set_ability(battle.ours, "static")
    ours = battle.turn("uturn").ours
    assert (ours.types, ours.ability.id) == ((Type.FIRE, Type.DRAGON), "toughclaws")
    assert (ours.pokemon.species_id, ours.pokemon.ability) == ("charizard", "blaze")


def test_every_starter_has_all_its_abilities():
    lines = [
        each for each in SPECIES.values() if each.abilities[0] in ("overgrow", "blaze", "torrent")
    ]
    lines += [SPECIES["pikachu"], SPECIES["raichu"], SPECIES["eevee"]]
    assert len(lines) > 81
    assert {
        a for each in lines for a in each.all_abilities if not is_ability_implemented(a)
    } == set()


def test_a_hook_that_would_never_be_called_is_refused():
    with pytest.raises(TypeError, match="not a moment"):
        ability("stench")(type("Misspelt", (Ability,), {"after_damage": None}))
    with pytest.raises(TypeError, match="not a moment"):
        move("tackle")(type("Misplaced", (MoveRule,), {"end_of_turn": None}))
