"""What each gimmick does in a battle, and when enemies use theirs."""

import pytest

from games.pokerpg.engine.battle.api import Gimmick, Role, finish, use_gimmick
from games.pokerpg.engine.battle.gimmicks.enemies import arm_enemies
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.dice import Dice
from tests.engine.battle.arena import ScriptedLuck, damage, duel, lost, melee, pokemon


def using(gimmick, variant, ours, theirs):
    battle = duel(ours, theirs)
    use_gimmick(battle.ours, gimmick, variant, Dice.seeded(1))
    return battle


def armed(foes, role, route_level=5, **options):
    battle = melee([pokemon("blissey", 100)], foes, role=role, **options)
    arm_enemies(battle.state.theirs, route_level, Dice.seeded(1))
    return battle


def test_a_mega_brings_its_ability_at_once_and_leaves_the_pokemon_as_it_was():
    battle = using(Gimmick.MEGA, "charizardmegay", pokemon("charizard"), pokemon("snorlax"))
    assert battle.ours.ability.id == "drought"
    assert battle.ours.pokemon.species_id == "charizard"


def test_a_tera_type_is_the_only_one_that_takes_hits():
    battle = using(Gimmick.TERA, "water", pokemon("charizard"), pokemon("golem"))
    battle.turn(None, "rockthrow")
    assert 0 < lost(battle.ours) < damage(pokemon("golem"), "rockthrow", pokemon("charizard")) / 3


def test_a_giant_has_double_hp_for_three_turns_and_keeps_its_share():
    hero = pokemon("charizard", hp=50)
    battle = using(Gimmick.GIGANTAMAX, "", hero, pokemon("blissey", 100))
    assert (hero.hp, battle.ours.max_hp) == (100, 2 * hero.max_hp)
    battle.turn("ember", "dragonrage").turn("scratch")
    assert "Charizard usou Max Strike!" in battle.lines
    assert (battle.state.weather, battle.theirs.stages[Stat.SPEED]) == (Weather.SUN, -1)
    battle.turn("growl", "dragonrage")
    assert "Charizard usou Max Guard!" in battle.lines
    assert (hero.hp, battle.ours.max_hp) == (30, hero.max_hp)


def test_winning_as_a_giant_heals_nothing():
    hero = pokemon("charizard", hp=50)
    finish(using(Gimmick.GIGANTAMAX, "", hero, pokemon("caterpie", 2)).turn("ember").state)
    assert hero.hp == 50


def test_a_z_move_lasts_one_turn_and_drops_what_the_attack_would_do():
    battle = using(Gimmick.Z_MOVE, "fly", pokemon("pidgeot"), pokemon("blissey", 100))
    assert "Pidgeot usou Supersonic Skystrike!" in battle.turn("fly").lines
    assert lost(battle.theirs) > 0
    assert "Pidgeot usou Gust!" in battle.turn("gust").lines


def test_battle_bond_turns_greninja_after_a_knockout():
    foes = [pokemon("caterpie", 2), pokemon("weedle", 2)]
    battle = melee([pokemon("greninja", item="battlebond")], foes, fielded=1).turn("tackle")
    assert battle.ours.species_id == "greninjaash"


@pytest.mark.parametrize(
    ("level", "species", "tera"), [(40, "gengarmega", None), (39, "gengar", Type.NORMAL)]
)
def test_at_half_hp_a_boss_goes_mega_from_level_40_and_otherwise_tera(level, species, tera):
    battle = armed([pokemon("gengar", level)], Role.ALPHA)
    foe = battle.theirs
    foe.pokemon.hp = foe.max_hp // 2 + 1
    assert (battle.turn().theirs.species_id, foe.tera_type) == ("gengar", None)
    foe.pokemon.hp -= 1
    assert (battle.turn().turn().theirs.species_id, foe.tera_type) == (species, tera)


@pytest.mark.parametrize(
    ("species", "stat"),
    [
        ("ogerpon", Stat.SPEED),
        ("ogerponhearthflame", Stat.ATTACK),
        ("ogerponcornerstone", Stat.DEFENSE),
        ("ogerponwellspring", Stat.SP_DEFENSE),
    ],
)
def test_ogerpon_embodies_its_mask_when_it_terastallizes(species, stat):
    battle = using(Gimmick.TERA, "grass", pokemon(species), pokemon("snorlax"))
    assert {each: stage for each, stage in battle.ours.stages.items() if stage} == {stat: 1}
    assert battle.ours.types == (Type.GRASS,)


def test_terapagos_turns_stellar_and_clears_the_field_until_the_route_restores_it():
    ours = pokemon("terapagos", ability="terashift")
    battle = duel(ours, pokemon("snorlax"), weather=Weather.RAIN)
    use_gimmick(battle.ours, Gimmick.TERA, "normal", Dice.seeded(1))
    assert (battle.ours.species_id, battle.state.weather) == ("terapagosstellar", None)
    assert battle.ours.hp == battle.ours.max_hp > ours.max_hp
    assert battle.turn().state.weather is Weather.RAIN
    finish(battle.state)
    assert (ours.species_id, ours.ability, ours.hp) == ("terapagos", "terashift", ours.max_hp)


def test_a_side_has_one_turn_around_and_the_wild_have_none():
    for role, count in ((Role.HUNTER, 1), (Role.WILD, 0)):
        battle = armed([pokemon("raticate", hp=9), pokemon("fearow", hp=9)], role).turn().turn()
        assert sum(bool(foe.tera_type) for foe in battle.state.theirs.fighters) == count


@pytest.mark.parametrize(
    ("role", "route_level", "turns"),
    [(Role.HUNTER, 30, 3), (Role.HUNTER, 29, None), (Role.ALPHA, 30, None)],
)
def test_only_hunters_of_high_routes_gigantamax(role, route_level, turns):
    battle = armed([pokemon("snorlax", hp=9)], role, route_level, luck=ScriptedLuck(chance=True))
    giant = battle.turn().theirs.volatiles.get("gigantamax")
    assert (giant and giant.turns_left) == turns


def test_a_hunter_fires_one_z_move_at_35_percent_a_turn():
    battle = armed([pokemon("raticate")], Role.HUNTER, luck=ScriptedLuck(chance=True))
    assert "Raticate inimigo usou Breakneck Blitz!" in battle.turn(None, "tackle").lines
    assert "Raticate inimigo usou Tackle!" in battle.turn(None, "tackle").lines
    assert battle.luck.asked["chance"] == [(35,)]


def test_one_alpha_in_five_carries_a_z_move():
    def carries(seed):
        side = duel(pokemon("eevee"), pokemon("onix"), role=Role.ALPHA).state.theirs
        arm_enemies(side, 5, Dice.seeded(seed))
        return side.condition("zcarrier") is not None

    assert 75 < sum(map(carries, range(500))) < 125
