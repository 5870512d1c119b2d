"""What stands in for switching, in a game where the player never switches."""

from games.pokerpg.engine.battle.api import Outcome, Role
from games.pokerpg.engine.dex.stats import Stat
from tests.engine.battle.arena import duel, lost, melee, pokemon


def test_u_turn_keeps_the_user_away_for_the_round_and_resets_its_stages():
    battle = melee([pokemon("jolteon"), pokemon("onix")], [pokemon("snorlax")])
    battle.turn("agility").turn("uturn", None, ("tackle", battle.ours))
    assert battle.ours.is_fielded
    assert (lost(battle.ours), battle.ours.stages[Stat.SPEED]) == (0, 0)


def test_u_turn_leaves_a_lone_user_where_it_is():
    battle = duel(pokemon("jolteon"), pokemon("snorlax")).turn("agility").turn("uturn")
    assert battle.ours.stages[Stat.SPEED] == 2


def test_a_hunter_really_switches_and_the_newcomer_takes_the_hit():
    first, second = pokemon("jolteon"), pokemon("snorlax")
    battle = melee([pokemon("onix")], [first, second], role=Role.HUNTER, fielded=1)
    battle.turn(("tackle", first), "uturn")
    assert first.hp == first.max_hp
    assert second.hp < second.max_hp


def test_roar_sends_a_wild_away_and_ends_the_fight_unwon():
    assert (
        duel(pokemon("arcanine"), pokemon("pidgey")).turn("roar").state.outcome is Outcome.FOE_LEFT
    )


def test_being_roared_out_last_is_an_escape():
    assert (
        duel(pokemon("pidgey"), pokemon("arcanine")).turn(None, "roar").state.outcome
        is Outcome.FLED
    )


def test_a_boss_stands_its_ground():
    battle = duel(pokemon("arcanine"), pokemon("pidgey"), role=Role.ALPHA).turn("roar")
    assert battle.state.outcome is None
    assert battle.lines[-1] == "Mas não deu certo!"
