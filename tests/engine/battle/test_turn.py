"""Who goes first, what a move costs, and how a battle ends."""

import pytest

from games.pokerpg.engine.battle.api import (
    Flee,
    Intervene,
    Outcome,
    Role,
    finish,
    flee_refusal,
    narrate,
    refresh,
)
from games.pokerpg.engine.battle.events import MoveUsed
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Status
from games.pokerpg.engine.views.beats import Beat, Line
from tests.engine.battle.arena import ScriptedLuck, duel, lost, melee, pokemon


def movers(battle):
    return [event.move_id for event in battle.events if isinstance(event, MoveUsed)]


def test_the_faster_moves_first_unless_the_slower_has_priority():
    battle = duel(pokemon("snorlax"), pokemon("jolteon"))
    assert movers(battle.turn("tackle", "growl")) == ["growl", "tackle"]
    assert movers(battle.turn("quickattack", "growl")) == ["quickattack", "growl"]


def test_a_change_of_speed_counts_within_the_same_turn():
    battle = melee([pokemon("jolteon"), pokemon("bulbasaur")], [pokemon("charmander")])
    assert movers(battle.turn("scaryface", "growl", "leer")) == ["scaryface", "growl", "leer"]


def test_a_move_costs_one_pp_and_struggle_is_all_that_is_left_without_any():
    battle = duel(pokemon("pikachu", moves=["spark", "growl"]), pokemon("gengar", 100))
    for known in battle.ours.moves:
        known.pp = 1
    assert battle.turn("growl").choices() == {"spark": None, "growl": "Acabaram os PP."}
    assert battle.turn("spark").choices() == {"struggle": None}
    before = battle.theirs.hp
    battle.turn("struggle")
    assert battle.theirs.hp < before
    assert lost(battle.ours) == (battle.ours.max_hp + 2) // 4


def test_a_reserve_comes_in_when_the_round_ends_and_its_entry_ability_acts():
    theirs = [pokemon("rattata", 2), pokemon("growlithe", ability="intimidate")]
    battle = melee([pokemon("snorlax")], theirs, role=Role.HUNTER, fielded=1).turn("tackle")
    assert battle.state.outcome is None
    assert "Growlithe inimigo entrou em campo!" in battle.lines
    assert battle.ours.stages[Stat.ATTACK] == -1


def test_a_move_whose_target_fell_goes_for_another_foe():
    weak, other = pokemon("rattata", 2), pokemon("onix")
    battle = melee([pokemon("jolteon"), pokemon("snorlax")], [weak, other])
    battle.turn(("tackle", weak), ("tackle", weak))
    assert weak.hp == 0
    assert 0 < other.hp < other.max_hp


def test_a_battle_that_leaves_nobody_standing_is_lost():
    battle = duel(pokemon("electrode"), pokemon("rattata", 2)).turn("explosion")
    assert battle.state.outcome is Outcome.LOST


def test_the_faster_always_gets_away():
    assert (
        duel(pokemon("jolteon", ability="static"), pokemon("snorlax")).turn(Flee()).state.outcome
        is Outcome.FLED
    )


def test_the_slower_gets_better_odds_with_each_attempt_and_is_attacked_meanwhile():
    luck = ScriptedLuck(chance=False)
    battle = duel(pokemon("snorlax", ability="thickfat"), pokemon("jolteon"), luck=luck)
    battle.turn(Flee(), "tackle").turn(Flee())
    assert luck.asked["chance"] == [(128 * 50 // 150 + 30, 256), (128 * 50 // 150 + 60, 256)]
    assert lost(battle.ours) > 0


def test_run_away_always_gets_away_where_fleeing_is_allowed():
    assert duel(pokemon("eevee", 2), pokemon("jolteon")).turn(Flee()).state.outcome is Outcome.FLED
    battle = duel(pokemon("eevee", 2), pokemon("jolteon"), can_flee=False)
    assert flee_refusal(battle.state, battle.ours.uid) == "Não dá para fugir desta luta."
    assert battle.turn(Flee()).state.outcome is None


def test_an_intervention_comes_before_any_move_and_its_events_keep_their_place():
    battle = duel(pokemon("snorlax", hp=1), pokemon("jolteon"))

    def potion(help_):
        help_.emit("Poção!")
        help_.heal(battle.ours.uid, 60)

    battle.turn(Intervene(potion), "quickattack")
    beats = narrate(battle.events, battle.state, battle.state.ours, lambda text: [Beat(Line(text))])
    assert [beat.line.text for beat in beats[1:3]] == ["Poção!", "Snorlax recuperou 60 de HP."]
    assert battle.ours.hp > 1


def test_a_revived_ally_takes_the_field_when_the_round_ends():
    fallen = pokemon("eevee", hp=0)
    battle = melee([pokemon("snorlax"), fallen], [pokemon("rattata")])
    battle.turn(Intervene(lambda help_: help_.revive(fallen.uid, 10)))
    assert [each.hp for each in battle.state.ours.fielded] == [battle.ours.max_hp, 10]


def test_a_new_level_counts_at_once():
    battle = duel(pokemon("eevee", 5), pokemon("rattata"))
    battle.ours.pokemon.level = 50
    refresh(battle.state, battle.ours.uid)
    assert (battle.ours.max_hp, battle.ours.stats[Stat.ATTACK]) == (130, 75)


def test_bad_poison_is_plain_poison_after_the_battle():
    battle = duel(pokemon("snorlax"), pokemon("zubat", 2)).turn(None, "toxic").turn("tackle")
    finish(battle.state)
    assert battle.ours.status is Status.POISON
    with pytest.raises(ValueError, match="over"):
        battle.turn("tackle")
