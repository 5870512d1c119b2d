"""Whom partner moves go to, and what stands in for the moves that switch."""

import pytest

from games.pokerpg.engine.battle.api import Role, move_choices
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Status
from tests.engine.battle.arena import duel, lost, melee, pokemon


def trio(**last):
    team = [pokemon("jolteon"), pokemon("onix", hp=90), pokemon("snorlax", **last)]
    battle = melee(team, [pokemon("slowbro", hp=50)])
    return battle, *battle.state.ours.fighters


@pytest.mark.parametrize("move_id", ["healpulse", "floralhealing"])
def test_a_healing_gift_goes_to_the_most_wounded_companion(move_id):
    battle, _, onix, snorlax = trio(hp=10)
    battle.turn(move_id)
    assert (onix.hp, snorlax.hp, battle.theirs.hp) == (90, 10 + (snorlax.max_hp + 1) // 2, 50)


def test_a_wild_pack_heals_its_own():
    wounded = pokemon("snorlax", hp=10)
    battle = melee([pokemon("eevee", hp=5)], [pokemon("chansey"), wounded]).turn(None, "healpulse")
    assert (battle.ours.hp, wounded.hp > 10) == (5, True)


@pytest.mark.parametrize(
    "move_id", ["healpulse", "decorate", "coaching", "dragoncheer", "helpinghand", "batonpass"]
)
def test_a_partner_move_says_that_it_has_no_partner(move_id):
    battle = duel(pokemon("eevee"), pokemon("pidgey", hp=5)).turn(move_id)
    assert battle.lines[-1] == "Mas Eevee não tem nenhum aliado em campo!"


def test_decorate_offers_only_companions():
    battle = melee([pokemon("alcremie", moves=["decorate"]), pokemon("onix")], [pokemon("pidgey")])
    [choice] = move_choices(battle.state, battle.ours.uid)
    assert choice.targets == [battle.ours.allies[0].uid]


def test_coaching_reaches_every_companion_but_not_the_coach():
    battle, *team = trio()
    battle.turn("coaching")
    assert [each.stages[Stat.ATTACK] for each in team] == [0, 1, 1]


def test_pollen_puff_heals_a_companion():
    battle, _, onix, _ = trio()
    assert lost(battle.turn(("pollenpuff", onix)).state.fighter(onix.uid)) == 0


def test_ally_switch_takes_the_blow_meant_for_the_most_wounded():
    battle, jolteon, _, snorlax = trio(hp=10)
    battle.turn("allyswitch", None, None, ("tackle", snorlax))
    assert (snorlax.hp, lost(jolteon) > 0) == (10, True)


def test_baton_pass_hands_over_the_stages():
    battle, jolteon, onix, _ = trio()
    battle.turn("agility").turn(("batonpass", onix))
    assert (jolteon.stages[Stat.SPEED], onix.stages[Stat.SPEED]) == (0, 2)


def test_healing_wish_trades_the_user_for_a_companions_health():
    battle, jolteon, _, snorlax = trio(hp=10, status=Status.BURN)
    battle.turn("healingwish")
    assert (jolteon.hp, lost(snorlax), snorlax.status) == (0, 0, None)


@pytest.mark.parametrize("move_id", ["healingwish", "lunardance", "shedtail", "teleport"])
def test_a_move_that_needs_a_companion_costs_nothing_alone(move_id):
    battle = duel(pokemon("eevee"), pokemon("pidgey")).turn(move_id)
    assert (lost(battle.ours), battle.lines[-1]) == (0, "Mas não deu certo!")


def test_revival_blessing_brings_a_companion_back_at_half():
    battle, *_, snorlax = trio(hp=0)
    battle.turn("revivalblessing")
    assert (snorlax.hp, snorlax.is_fielded) == (snorlax.max_hp // 2, True)


@pytest.mark.parametrize("move_id", ["partingshot", "chillyreception", "shedtail"])
def test_a_parting_move_keeps_the_user_from_the_rest_of_the_round(move_id):
    battle, jolteon, *_ = trio()
    battle.turn(move_id, None, None, ("thunderwave", jolteon))
    assert "Jolteon recuou até o fim da rodada!" in battle.lines
    assert ("substitute" in jolteon.volatiles) == (move_id == "shedtail")


def test_pursuit_catches_a_foe_on_its_way_out_at_double_power():
    def damage_when(move_id):
        runner = pokemon("jolteon", 100)
        battle = melee([pokemon("snorlax")], [runner, pokemon("onix")], role=Role.HUNTER, fielded=1)
        return lost(battle.turn("pursuit", move_id).theirs)

    assert damage_when("uturn") >= 2 * damage_when("tackle") - 2


def test_hazards_greet_a_hunters_next_pokemon():
    team = [pokemon("caterpie", 2), pokemon("charizard")]
    battle = melee([pokemon("onix")], team, role=Role.HUNTER, fielded=1)
    battle.turn("stealthrock").turn("rockthrow")
    assert team[1].hp == team[1].max_hp - team[1].max_hp // 2


def test_a_hazard_says_when_nobody_could_step_on_it():
    battle = duel(pokemon("onix"), pokemon("pidgey")).turn("spikes")
    assert battle.lines[-1] == "Mas não há ninguém para entrar e cair na armadilha."


def test_beat_up_strikes_once_for_each_healthy_member():
    battle, *_ = trio(status=Status.PARALYSIS)
    assert "Acertou 2 vezes!" in battle.turn("beatup").lines
