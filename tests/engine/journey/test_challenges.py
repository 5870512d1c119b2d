from dataclasses import replace

import pytest

from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.journey.commands import (
    ChallengeAlpha,
    ChallengeLegendaries,
    EndJourney,
    Travel,
)
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.viewing import summary
from games.pokerpg.engine.pokemon import PERFECT_IVS, Might
from games.pokerpg.engine.views.journey import Result
from tests.support.journeys import set_out


def overwhelm(trip, challenge):
    trip.grow_to(100, "aerialace")
    trip.do(challenge)
    foes = trip.foes
    for foe in foes:
        foe.hp, foe.moves = 1, [fresh_move("harden")]
    trip.fight_on("aerialace")
    return foes


def champion(mode=Mode.ROGUELIKE):
    trip = set_out(mode)
    trip.go_to(10)
    overwhelm(trip, ChallengeLegendaries())
    return trip


def test_an_alpha_has_twice_the_hp_30_percent_more_of_the_rest_and_perfect_ivs():
    trip = set_out()
    trip.do(ChallengeAlpha())
    (alpha,) = trip.foes
    plain = replace(alpha, might=Might()).stats
    assert (alpha.level, alpha.ivs, alpha.hp) == (10, PERFECT_IVS, 2 * plain.hp)
    assert alpha.stats.speed == plain.speed * 13 // 10


def test_an_alpha_s_prize_is_paid_once():
    trip = set_out()
    overwhelm(trip, ChallengeAlpha())
    assert (trip.journey.money, trip.journey.bag["rarecandy"]) == (500 + 600, 1)
    overwhelm(trip, ChallengeAlpha())
    assert trip.journey.money <= 1100 + 140
    assert trip.journey.bag["rarecandy"] == 1


def test_the_legendaries_come_one_at_a_time_with_the_main_one_last():
    trip = set_out()
    assert "última rota" in trip.refused(ChallengeLegendaries())
    trip.go_to(10)
    trip.do(ChallengeLegendaries())
    theirs = trip.view.battle.scene.theirs
    assert (len(theirs.fielded), theirs.reserves) == (1, 3)
    assert [(foe.level, foe.might.hp) for foe in trip.foes] == [(68, 100)] * 3 + [(75, 200)]


def test_beating_the_legendaries_wins_the_generation_and_offers_the_end():
    trip = champion()
    assert trip.journey.money == 500 + 180 * 75
    trip.answer("decline")
    assert trip.view.ending.result is Result.WON


def test_the_sanctuary_opens_only_after_the_win():
    trip = set_out()
    trip.grow_to(100)
    assert "lendários" in trip.refused(Travel(route=trip.region.routes[-1].id))


def test_fainting_in_the_sanctuary_loses_the_run_but_keeps_the_generation():
    trip = champion()
    trip.answer("sanctuary")
    assert trip.view.place.biome == "sanctuary"
    trip.faint()
    told = summary(trip.journey, trip.content)
    assert (told.result, told.generations_won) == (Result.LOST, [1])


def test_ending_is_a_victory_only_with_a_generation_won():
    winner, quitter = champion(), set_out()
    winner.answer("sanctuary")
    for trip in (winner, quitter):
        trip.do(EndJourney())
    assert (winner.journey.result, quitter.journey.result) == (Result.WON, Result.RETIRED)


@pytest.mark.parametrize(
    ("mode", "score"),
    [
        (Mode.EASY, 13_916),
        (Mode.MEDIUM, 16_699),
        (Mode.ROGUELIKE, 20_874),
        (Mode.HARD, 20_874),
        (Mode.RANDOMIZER, 20_874),
        (Mode.HARDCORE, 27_832),
    ],
)
def test_the_score_adds_its_rows_and_multiplies_by_the_mode(mode, score):
    trip = set_out(mode)
    trip.grow_to(100)
    trip.hero.xp = 2000
    trip.journey.tally.wins, trip.journey.tally.evolutions = 31, 2
    trip.journey.tally.hunters, trip.journey.tally.friends = 4, 8
    trip.journey.alphas_beaten, trip.journey.generations_won = [trip.journey.route], [1]
    trip.do(EndJourney())
    ending = trip.view.ending
    effects = [row.effect for row in ending.rows[:-1]]
    assert effects == ["+10.000", "+310", "+200", "+300", "+800", "+300", "+2.000", "+6"]
    assert ending.score == score
