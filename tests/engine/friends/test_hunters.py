from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from games.pokerpg.engine import odds
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.commands import Fight, Flee, UseItem, Watch
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.arrival import meet_hunter
from games.pokerpg.engine.journey.hunters.capture import (
    ball_for,
    catch_value,
    check_odds,
    checks_passed,
)
from games.pokerpg.engine.journey.hunters.events import ThrewBall
from games.pokerpg.engine.journey.hunters.state import Ball
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.pokemon import Status
from tests.support.company import ambush, face, happened, join, someone
from tests.support.journeys import set_out

IDLE = Fight(move="splash")


def prey(mode, hp=1):
    """So easy to catch that the first ball holds."""
    trip = set_out(mode)
    trip.grow_to(30, "splash", "swift")
    trip.hero.hp = hp or trip.hero.hp
    figures = replace(trip.content.figures_of(trip.hero.species), capture_rate=255)
    trip.content = replace(trip.content, figures={"charmander": figures})
    return trip


def idle_until(trip, is_done):
    for _ in range(35):
        trip.do(IDLE)
        if is_done():
            return
    raise AssertionError(trip.log)


def hunters_on(route, count):
    trip = set_out()
    trip.go_to(route)
    for _ in range(count):
        meet_hunter(Game(trip.journey, trip.content))
        yield trip, trip.journey.encounter


@pytest.mark.parametrize(
    ("hp", "ball", "status", "value"),
    [
        (100, Ball.POKE, None, 15),
        (50, Ball.POKE, None, 30),
        (50, Ball.GREAT, Status.BURN, 67),
        (1, Ball.ULTRA, Status.SLEEP, 178),
    ],
)
def test_the_catch_value_follows_hp_ball_and_status(hp, ball, status, value):
    assert catch_value(hp, 100, 45, ball, status) == value


def test_four_checks_hold_about_as_often_as_the_value_over_255():
    dice = Dice.seeded(1)
    assert checks_passed(255, dice) == 4
    assert check_odds(30) == Fraction(38835, 65536)
    caught = sum(checks_passed(30, dice) == 4 for _ in range(4000))
    assert caught / 4000 == pytest.approx(30 / 255, abs=0.02)
    assert [ball_for(level) for level in (19, 20, 39, 40)] == ["poke", "great", "great", "ultra"]


def test_early_hunters_bring_one_or_two_of_the_route_s_levels():
    met = [encounter for _, encounter in hunters_on(1, 300)]
    sizes = Counter(len(each.battle.theirs.fighters) for each in met)
    assert (set(sizes), sizes[1] / 300) == ({1, 2}, pytest.approx(0.6, abs=0.07))
    assert {foe.level for each in met for foe in each.battle.theirs.fighters} == {2, 3, 4, 5, 6}
    assert {each.hunter.balls for each in met} == {2, 3, 4}


def test_late_hunters_bring_three_to_six_with_items_within_their_means():
    met = list(hunters_on(10, 80))
    sides = [encounter.battle.theirs for _, encounter in met]
    assert {len(side.fighters) for side in sides} == {3, 4, 5, 6}
    assert {side.slots for side in sides} == {1, 2}
    team = [foe for side in sides for foe in side.fighters]
    armed = [foe for foe in team if foe.item]
    assert len(armed) / len(team) == pytest.approx(0.7, abs=0.08)
    for foe in armed:
        budget = 300 + 45 * foe.level
        assert 0.35 * budget <= met[0][0].content.item_by_id[foe.item].price <= budget


def test_a_hunter_pays_by_the_level_and_half_as_much_experience_again():
    trip = prey(Mode.HARD, hp=None)
    face(trip, someone(trip, "pidgey", 10, hp=1))
    trip.fight_on("swift")
    wild_xp, money = trip.hero.xp, trip.journey.money
    ambush(trip, *(someone(trip, "pidgey", 10, hp=1) for _ in range(2)))
    trip.fight_on("swift")
    assert trip.hero.xp - wild_xp == 2 * (wild_xp * 3 // 2)
    assert (trip.journey.money - money, trip.journey.tally.hunters) == (400, 1)


@pytest.mark.parametrize(("switches", "fielded"), [(3, "Squirtle"), (0, "Caterpie")])
def test_a_hunter_switches_to_a_much_better_matchup_while_it_has_switches(switches, fielded):
    trip = set_out()
    trip.grow_to(30, "splash", "ember")
    team = someone(trip, "caterpie", 5, "bugbite"), someone(trip, "squirtle", 5, "watergun")
    hunter = ambush(trip, *team)
    hunter.switches = switches
    trip.do(IDLE)
    assert trip.view.battle.scene.theirs.fielded[0].name == fielded
    assert (trip.hero.hp == trip.hero.max_hp) == bool(switches)
    assert hunter.switches == max(0, switches - 1)


def test_no_ball_flies_above_half_hp_and_then_it_goes_for_the_weakest():
    trip = prey(Mode.HARD, hp=None)
    ally = join(trip, "snorlax", 30)
    hunter = ambush(trip, someone(trip, "pidgey", 3), balls=1)
    for _ in range(8):
        trip.do(IDLE)
    assert hunter.balls == 1
    trip.hero.hp, ally.hp = trip.hero.max_hp // 2, ally.max_hp // 3
    idle_until(trip, lambda: not hunter.balls)
    assert [throw.uid for throw in happened(trip, ThrewBall)] == [ally.uid]


@pytest.mark.parametrize("mode", [Mode.EASY, Mode.MEDIUM])
def test_in_the_gentle_modes_the_player_always_breaks_out(mode):
    trip = prey(mode)
    hunter = ambush(trip, someone(trip, "pidgey", 3), balls=4)
    idle_until(trip, lambda: not hunter.balls)
    assert [(each.shakes, each.is_caught) for each in happened(trip, ThrewBall)] == [(3, False)] * 4


@pytest.mark.parametrize("mode", [Mode.ROGUELIKE, Mode.HARDCORE])
def test_being_carried_off_ends_the_journey(mode):
    trip = prey(mode)
    ambush(trip, someone(trip, "pidgey", 3), balls=1)
    idle_until(trip, lambda: trip.journey.result)
    assert trip.view.ending.result == "lost"
    assert "numa bola de Rastreadora Iara" in trip.view.ending.text


def test_in_hard_the_player_gets_away_without_the_bag_and_half_the_money():
    trip = prey(Mode.HARD)
    ambush(trip, someone(trip, "pidgey", 3), balls=1)
    idle_until(trip, lambda: not trip.journey.encounter)
    journey = trip.journey
    assert (journey.result, journey.bag, journey.money, journey.tally.faints) == (None, {}, 250, 0)


def captured_beside(*ally):
    trip = prey(Mode.HARDCORE)
    join(trip, *ally)
    hunter = ambush(trip, someone(trip, "snorlax", 60, "splash"), balls=1)
    idle_until(trip, lambda: hunter.captives)
    trip.journey = saves.load(saves.dump(trip.journey))
    return trip


def test_allies_fight_on_and_their_win_frees_the_player():
    trip = captured_beside("rattata", 10, "swift")
    for command in (IDLE, Flee(), UseItem(item="potion", target=trip.hero.uid)):
        assert trip.refused(command) == "Você está dentro de uma bola do treinador."
    trip.foes[0].hp = 1
    trip.do(Watch())
    assert (trip.view.phase, trip.hero.xp, trip.journey.tally.hunters) == ("exploring", 0, 1)
    assert "você está livre" in trip.log


def test_a_captured_player_s_battle_ends_even_if_nobody_knows_an_attack():
    trip = captured_beside("caterpie", 2)
    for _ in range(200):
        if trip.journey.encounter:
            trip.do(Watch())
    assert trip.journey.result == "lost"


@pytest.mark.parametrize(("command", "allies"), [(Flee(), 0), (Fight(move="swift"), 1)])
def test_a_captured_ally_comes_back_with_a_win_and_is_lost_by_fleeing(monkeypatch, command, allies):
    monkeypatch.setattr(odds, "ALLY_CAPTURE_RATE", 255)
    trip = prey(Mode.EASY, hp=None)
    ally = join(trip, "caterpie", 20, hp=1)
    hunter = ambush(trip, someone(trip, "pidgey", 3), balls=1)
    idle_until(trip, lambda: hunter.captives)
    assert "dentro de uma bola" in trip.refused(UseItem(item="potion", target=ally.uid))
    trip.do(command)
    assert (len(trip.journey.allies), trip.journey.tally.allies_lost) == (allies, 1 - allies)
