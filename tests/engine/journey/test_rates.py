"""The page of rates, read as a player reads it, against what the seeded game does."""

import ast
import inspect
import re
from math import sqrt

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle.luck import DiceLuck
from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.items.finding import find_item
from games.pokerpg.engine.items.holdables import GEAR
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import Explore, Fight
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.capture import CHECKS, catch_value, checks_passed
from games.pokerpg.engine.journey.hunters.state import Ball
from games.pokerpg.engine.narration import rates as words
from games.pokerpg.engine.pokemon import Status
from games.pokerpg.engine.rates.page import rates_page
from tests.engine.battle.arena import duel, lost, pokemon
from tests.support.journeys import set_out


@pytest.fixture(scope="module")
def tables():
    chapters = rates_page(default_content(), "kanto").chapters
    return {table.id: table for chapter in chapters for table in chapter.tables}


def stated(table, label, column=0):
    cell = next(row for row in table.rows if row.label == label).cells[column]
    return float(cell.removesuffix("%").replace(",", ".")) / 100


def assert_frequency(outcomes, chance):
    """Within four standard errors, and from enough tries for that to mean something."""
    outcomes = list(outcomes)
    margin = 4 * sqrt(chance * (1 - chance) / len(outcomes))
    assert margin < chance or chance == 0
    assert sum(map(bool, outcomes)) / len(outcomes) == pytest.approx(chance, abs=margin)


def test_exploring_brings_what_the_page_says(tables):
    trip, steps, wilds, teams = set_out(), [], [], []
    trip.go_to(4)
    trip.grow_to(100)
    for _ in range(3000):
        happened = {type(event) for event in trip.do(Explore()).events}
        if encounter := trip.journey.encounter:
            steps.append("Treinador caçador" if encounter.hunter else "Pokémon selvagem")
            (teams if encounter.hunter else wilds).append(trip.foes)
        elif events.FoundItem in happened:
            steps.append("Um item")
        else:
            steps.append("Dinheiro no chão" if events.FoundMoney in happened else "Só a paisagem")
        trip.journey.encounter = None
        trip.hero.restore()

    for row in tables["steps"].rows:
        assert_frequency((step == row.label for step in steps), stated(tables["steps"], row.label))
    route = trip.region.routes[3].name
    assert_frequency((len(herd) > 1 for herd in wilds), stated(tables["herds"], route, 1))
    holds = stated(tables["wilds"], "Segurar um item")
    assert_frequency((wild.item for herd in wilds for wild in herd), holds)
    for size in range(1, 7):
        assert_frequency(
            (len(team) == size for team in teams), stated(tables["teams"], f"{size}", 1)
        )


@pytest.mark.parametrize(("route", "column"), [(1, 0), (4, 1)])
def test_finds_are_of_the_kinds_that_the_page_says(tables, route, column):
    trip = set_out()
    trip.go_to(route)
    game = Game(trip.journey, trip.content)
    found = [find_item(game) for _ in range(3000)]
    share = {row.label: stated(tables["finds"], row.label, column) for row in tables["finds"].rows}
    assert_frequency((item == "heartscale" for item in found), share["Escama do Coração"])
    assert_frequency((item in GEAR for item in found), share["Item de segurar"])
    potion = share["Item comum"] * stated(tables["common_finds"], "Poção")
    assert_frequency((item == "potion" for item in found), potion)


def test_criticals_and_paralysis_come_up_as_the_page_says(tables):
    trip, blows = set_out(), []
    trip.grow_to(5, "swift")
    trip.hero.status = Status.PARALYSIS
    foe = trip.meet("snorlax", 100)
    foe.moves = [fresh_move("splash")]
    for _ in range(1500):
        foe.restore()
        trip.hero.moves[0].pp = 5
        turn = trip.do(Fight(move="swift")).events
        blows.append([event.is_critical for event in turn if hasattr(event, "is_critical")])
    paralysis = stated(tables["statuses"], "Paralisado perder a vez")
    assert_frequency((not blow for blow in blows), paralysis)
    assert_frequency((blow[0] for blow in blows if blow), stated(tables["criticals"], "+0"))


def test_balls_and_multiple_strikes_land_as_the_page_says(tables):
    dice = Dice.seeded(3)
    value = catch_value(50, 100, 45, Ball.GREAT, None)
    holds = stated(tables["capture"], "50% do HP, Grande Bola", 1)
    assert_frequency((checks_passed(value, dice) == CHECKS for _ in range(4000)), holds)
    strikes = [str(DiceLuck(dice).strikes(2, 5)) for _ in range(4000)]
    for count in set(strikes):
        assert_frequency((each == count for each in strikes), stated(tables["strikes"], count))


def test_binding_hurts_for_as_many_turns_as_the_page_says(tables):
    luck, spells = DiceLuck(Dice.seeded(5)), set()
    for _ in range(30):
        battle = duel(pokemon("ekans", ability="noguard"), pokemon("gastrodon", 100), luck=luck)
        battle.turn("wrap")
        losses = {lost(battle.theirs)} | {lost(battle.turn().theirs) for _ in range(7)}
        spells.add(len(losses))
    row = next(row for row in tables["gambles"].rows if row.label == "Wrap e parecidos")
    assert row.cells == [f"{min(spells)} a {max(spells)} turnos"]


def test_spores_and_presents_turn_out_as_the_page_says(tables):
    luck, statuses, healed = DiceLuck(Dice.seeded(6)), [], []
    for _ in range(600):
        spores = pokemon("shroomish", 100, ability="effectspore", hp=200)
        battle = duel(pokemon("delibird", 5, ability="noguard"), spores, luck=luck)
        healed.append(battle.turn("present").theirs.hp > 200)
        statuses.append(battle.turn("tackle").ours.status)
    assert_frequency(healed, stated(tables["gambles"], "Present curar o alvo"))
    names = {Status.SLEEP: "sono", Status.PARALYSIS: "paralisia", Status.POISON: "veneno"}
    for status, word in names.items():
        chance = stated(tables["triggers"], f"Effect Spore: {word}")
        assert_frequency((each is status for each in statuses), chance)


def test_the_pages_words_hold_no_figure():
    nodes = ast.walk(ast.parse(inspect.getsource(words)))
    texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    assert [text for text in texts if re.search(r"\d", text)] == []


def test_every_table_is_worded_and_every_row_fills_its_columns(tables):
    assert tables.keys() == words.TABLES.keys()
    for table in tables.values():
        assert {1 + len(row.cells) for row in table.rows} == {len(table.columns)}


def test_the_money_table_has_missions_the_boss_pay_day_and_sales(tables):
    cells = [row.cells[0] for row in tables["money"].rows[-4:]]
    assert cells[0].endswith("₽25.000")
    assert cells[1:] == ["₽8.000", "₽5 por nível de quem usa", "50% do preço"]
