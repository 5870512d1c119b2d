"""The chances that the oracle's fixed luck cannot see."""

from collections import Counter

import pytest

from games.pokerpg.engine.battle.events import MoveUsed
from games.pokerpg.engine.battle.luck import DiceLuck
from games.pokerpg.engine.dex.moves import Precision
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import Gender, Status
from tests.engine.battle.arena import ScriptedLuck, damage, duel, lost, pokemon


@pytest.mark.parametrize(
    ("moves", "one_in"),
    [
        (["tackle"], 24),
        (["slash"], 8),
        (["focusenergy", "tackle"], 2),
        (["focusenergy", "slash"], 1),
    ],
)
def test_critical_odds_follow_the_stage(moves, one_in):
    battle = duel(pokemon("eevee"), pokemon("onix"), luck=ScriptedLuck(is_critical=False))
    for move_id in moves:
        battle.turn(move_id)
    assert battle.luck.asked["is_critical"] == [(one_in,)]


def test_a_critical_hit_deals_half_more_and_ignores_unhelpful_stages():
    plain = damage(pokemon("machamp"), "tackle", pokemon("snorlax"))
    battle = duel(pokemon("machamp"), pokemon("snorlax"), luck=ScriptedLuck(is_critical=True))
    battle.turn(None, "growl").turn(None, "harden").turn("tackle")
    assert lost(battle.theirs) == plain * 3 // 2


def test_shell_armor_takes_no_critical_hit():
    armored = pokemon("lapras", ability="shellarmor")
    assert damage(
        pokemon("eevee"), "tackle", armored, luck=ScriptedLuck(is_critical=True)
    ) == damage(pokemon("eevee"), "tackle", pokemon("lapras"))


def test_accuracy_and_evasion_stages_add_up():
    battle = duel(pokemon("eevee"), pokemon("onix"))
    battle.turn(None, "sandattack").turn(None, "doubleteam")
    battle.luck = ScriptedLuck(hits=False)
    battle.turn("slam")
    assert battle.luck.asked["hits"] == [(75 * 3 // 5,)]
    assert battle.lines[-1] == "Onix selvagem desviou!"


def test_a_secondary_effect_comes_at_its_own_chance():
    battle = duel(pokemon("charmander"), pokemon("snorlax"), luck=ScriptedLuck(chance=True))
    assert battle.turn("ember").theirs.status is Status.BURN
    assert battle.luck.asked["chance"] == [(10,)]


def test_a_flinch_costs_only_this_turn():
    battle = duel(pokemon("jolteon"), pokemon("snorlax"), luck=ScriptedLuck(chance=True))
    assert lost(battle.turn("bite", "tackle").ours) == 0
    assert lost(battle.turn(None, "tackle").ours) > 0


def test_static_may_paralyse_only_those_who_touch_it():
    battle = duel(
        pokemon("pikachu", ability="static"), pokemon("eevee"), luck=ScriptedLuck(chance=True)
    )
    assert battle.turn(None, "swift").theirs.status is None
    assert battle.turn(None, "tackle").theirs.status is Status.PARALYSIS


def test_full_paralysis_costs_the_turn_and_no_pp():
    battle = duel(
        pokemon("eevee", status=Status.PARALYSIS), pokemon("onix"), luck=ScriptedLuck(chance=True)
    )
    assert lost(battle.turn("tackle").theirs) == 0
    assert (battle.luck.asked["chance"], battle.ours.moves[0].pp) == ([(25,)], 35)


def test_the_longest_sleep_costs_three_turns():
    battle = duel(pokemon("eevee"), pokemon("paras"), luck=ScriptedLuck(duration=3))
    battle.turn(None, "spore")
    assert [battle.turn("agility").ours.stages[Stat.SPEED] for _ in range(4)] == [0, 0, 0, 2]


def test_the_frozen_stay_so_until_fire_thaws_them():
    battle = duel(pokemon("snorlax", status=Status.FREEZE), pokemon("charmander"))
    assert lost(battle.turn("tackle").theirs) == 0
    assert battle.turn(None, "ember").ours.status is None


def test_the_confused_may_hit_themselves_with_a_plain_forty_power_blow():
    battle = duel(pokemon("machamp"), pokemon("gastly"), luck=ScriptedLuck(chance=True))
    battle.turn(None, "confuseray").turn("bite")
    assert lost(battle.theirs) == 0
    assert lost(battle.ours) == damage(pokemon("machamp"), "tackle", pokemon("machamp"))


def test_dice_give_the_games_spread_of_strikes_and_rolls():
    luck = DiceLuck(Dice.seeded(1))
    strikes = Counter(luck.strikes(2, 5) for _ in range(10_000))
    assert [strikes[n] / 100 for n in (2, 3, 4, 5)] == pytest.approx([35, 35, 15, 15], abs=1.5)
    assert {luck.damage_roll() for _ in range(500)} == set(range(85, 101))


def test_a_speed_tie_goes_either_way():
    battle = duel(pokemon("eevee"), pokemon("eevee"), luck=Dice.seeded(1))
    turns = [battle.turn("growl", "growl").events for _ in range(12)]
    first = {next(each.uid for each in events if isinstance(each, MoveUsed)) for events in turns}
    assert len(first) == 2


@pytest.mark.parametrize(
    ("stage", "accuracy"), [(-6, 33), (-3, 50), (-1, 75), (0, 100), (1, 133), (6, 300)]
)
def test_accuracy_goes_by_thirds(stage, accuracy):
    battle = duel(pokemon("eevee"), pokemon("onix"), luck=ScriptedLuck(hits=True))
    battle.ours.stages[Precision.ACCURACY] = stage
    assert battle.turn("tackle").luck.asked["hits"] == [(accuracy,)]


def test_the_frozen_thaw_one_time_in_five():
    frozen = pokemon("eevee", status=Status.FREEZE)
    battle = duel(frozen, pokemon("onix"), luck=ScriptedLuck(chance=True)).turn("tackle")
    assert (frozen.status, battle.luck.asked["chance"]) == (None, [(20,)])
    assert lost(battle.theirs) > 0


def test_a_move_strikes_as_often_as_is_drawn():
    battle = duel(pokemon("eevee"), pokemon("onix"), luck=ScriptedLuck(strikes=4)).turn(
        "furyswipes"
    )
    assert (battle.lines[-1], battle.luck.asked["strikes"]) == ("Acertou 4 vezes!", [(2, 5)])


def percent_of_first_turns(happened, move, *, before=None, status=None):
    """Of 600 battles under seeded dice, in which the foe has first used `before`."""
    dice, count = Dice.seeded(1), 0
    for _ in range(600):
        battle = duel(pokemon("eevee", status=status), pokemon("chansey", gender=Gender.FEMALE))
        if before:
            battle.turn(None, before)
        battle.luck = dice
        count += happened(battle.turn(move))
    return count / 6


@pytest.mark.parametrize(
    ("hindrance", "percent"),
    [
        ({"status": Status.PARALYSIS}, 25),
        ({"status": Status.FREEZE}, 80),
        ({"before": "confuseray"}, 33),
        ({"before": "attract"}, 50),
        ({"before": "sandattack"}, 25),
    ],
)
def test_dice_cost_a_hindered_pokemon_its_blow_at_the_games_rate(hindrance, percent):
    rate = percent_of_first_turns(lambda battle: not lost(battle.theirs), "tackle", **hindrance)
    assert rate == pytest.approx(percent, abs=5)


def test_dice_give_criticals_and_secondaries_at_the_games_rate():
    criticals = percent_of_first_turns(lambda battle: "Acerto crítico!" in battle.lines, "slash")
    paralyses = percent_of_first_turns(lambda battle: bool(battle.theirs.status), "spark")
    assert [criticals, paralyses] == pytest.approx([12.5, 30], abs=4)


def test_dice_make_sleep_last_one_to_three_turns_alike():
    dice = Dice.seeded(1)
    lengths = Counter(
        duel(pokemon("eevee"), pokemon("paras"), luck=dice)
        .turn(None, "spore")
        .ours.pokemon.sleep_turns
        for _ in range(300)
    )
    assert dict(lengths) == pytest.approx({1: 100, 2: 100, 3: 100}, abs=25)
