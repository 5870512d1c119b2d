"""The moves that draw on luck, which the oracle holds still."""

from collections import Counter

import pytest

from games.pokerpg.engine.battle.api import Role
from games.pokerpg.engine.battle.events import MoveUsed
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Gender, Status
from tests.engine.battle.arena import ScriptedLuck, duel, lost, melee, pokemon


def used(battle):
    return [event for event in battle.events if isinstance(event, MoveUsed)]


def options_of(move_id, answer):
    luck = ScriptedLuck(pick=answer, chance=True)
    battle = duel(pokemon("eevee"), pokemon("snorlax", hp=100), luck=luck)
    battle.turn((move_id, battle.theirs))
    return battle, luck.asked["pick"][0][0]


def test_metronome_uses_any_move_but_those_barred_from_it():
    battle, options = options_of("metronome", "swordsdance")
    assert [each.move_id for each in used(battle)] == ["metronome", "swordsdance"]
    assert len(options) > 500
    assert {"metronome", "protect", "struggle", "thief"}.isdisjoint(options)


def test_assist_borrows_a_companions_move():
    team = [pokemon("skitty"), pokemon("onix", moves=["protect", "harden"])]
    battle = melee(team, [pokemon("pidgey")]).turn("assist")
    assert [each.move_id for each in used(battle)] == ["assist", "harden"]


def test_magnitudes_come_up_in_the_games_proportions():
    battle, options = options_of("magnitude", 10)
    assert Counter(options) == {4: 1, 5: 2, 6: 4, 7: 6, 8: 4, 9: 2, 10: 1}
    assert "Magnitude 10!" in battle.lines


def test_a_fifth_of_presents_heal():
    battle, options = options_of("present", 0)
    assert (options.count(0), len(options)) == (2, 10)
    assert battle.theirs.hp == 100 + round(battle.theirs.max_hp / 4)


def test_psywave_takes_from_half_the_level_to_half_as_much_again():
    battle, options = options_of("psywave", 150)
    assert (min(options), max(options), battle.theirs.hp) == (50, 150, 25)


def test_tri_attack_picks_among_three_statuses():
    battle, options = options_of("triattack", Status.FREEZE)
    assert set(options) == {Status.BURN, Status.PARALYSIS, Status.FREEZE}
    assert battle.theirs.status is Status.FREEZE


@pytest.mark.parametrize(
    ("species", "move_id", "weather", "accuracy"),
    [
        ("rhydon", "horndrill", None, [(40,)]),
        ("rhydon", "sheercold", None, [(30,)]),
        ("lapras", "sheercold", None, [(40,)]),
        ("jolteon", "thunder", "sunnyday", [(50,)]),
        ("jolteon", "thunder", "raindance", []),
        ("lapras", "blizzard", "snowscape", []),
    ],
)
def test_some_moves_have_an_accuracy_of_their_own(species, move_id, weather, accuracy):
    luck = ScriptedLuck(hits=False)
    duel(pokemon(species, 60), pokemon("snorlax"), luck=luck).turn(weather).turn(move_id)
    assert luck.asked["hits"] == accuracy


def test_a_boss_shrugs_off_a_one_hit_knockout():
    battle = duel(pokemon("rhydon", 90), pokemon("snorlax"), role=Role.ALPHA).turn("horndrill")
    assert lost(battle.theirs) == 0


def test_a_missed_jump_kick_costs_half():
    battle = duel(pokemon("hitmonlee"), pokemon("onix"), luck=ScriptedLuck(hits=False))
    assert lost(battle.turn("highjumpkick").ours) == battle.ours.max_hp // 2


def test_infatuation_stops_half_of_all_moves():
    luck = ScriptedLuck(chance=True)
    battle = duel(pokemon("jolteon", gender=Gender.FEMALE), pokemon("snorlax"), luck=luck)
    assert lost(battle.turn("attract", "tackle").ours) == 0
    assert luck.asked["chance"] == [(50,)]


def test_a_long_rampage_confuses_only_after_its_third_turn():
    battle = duel(pokemon("eevee"), pokemon("onix"), luck=ScriptedLuck(duration=3))
    assert not battle.turn("thrash").turn().ours.is_confused
    assert battle.turn().ours.is_confused


@pytest.mark.parametrize(
    ("ivs", "expected"), [((31,) * 6, Type.DARK), ((31, 30, 31, 30, 31, 30), Type.FIRE)]
)
def test_hidden_power_takes_its_type_from_the_ivs(ivs, expected):
    battle = duel(pokemon("unown", ivs=Stats(*ivs)), pokemon("snorlax")).turn("hiddenpower")
    assert used(battle)[0].type is expected is not MOVES["hiddenpower"].type
