"""The calendar, the checks, and the boss on a journey's final route."""

from dataclasses import replace
from datetime import datetime

import pytest

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.bosses.calendar import boss_of, week_at
from games.pokerpg.engine.bosses.checks import check_bosses
from games.pokerpg.engine.bosses.viewing import calendar_view
from games.pokerpg.engine.journey.commands import ChallengeBoss, Fight, Flee, UseItem
from games.pokerpg.engine.journey.entries import Entry
from games.pokerpg.engine.journey.play import play_in_place
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.weekly.changes import BossNews
from tests.support.company import join
from tests.support.journeys import set_out

CONTENT = default_content()
MEWTWO_WEEK = 5


def at(moment):
    return int(datetime.fromisoformat(moment).timestamp())


@pytest.mark.parametrize(
    ("moment", "week", "boss"),
    [
        ("2020-01-01T00:00:00Z", 0, "eternatus"),
        ("2026-09-28T02:59:59Z", 0, "eternatus"),
        ("2026-09-28T03:00:00Z", 1, "eternatus"),
        ("2026-10-04T23:59:59-03:00", 1, "eternatus"),
        ("2026-10-05T00:00:00-03:00", 2, "rayquaza"),
        ("2027-01-17T12:00:00-03:00", 16, "regigigas"),
        ("2027-01-18T00:00:00-03:00", 17, "eternatus"),
    ],
)
def test_the_week_turns_on_monday_at_midnight_in_brasilia(moment, week, boss):
    assert (week_at(at(moment)), boss_of(week, CONTENT).id) == (week, boss)


def test_before_the_event_the_calendar_counts_down_to_the_first_boss():
    view = calendar_view(CONTENT, at("2026-09-27T23:00:00-03:00"), 8)
    assert (view.has_begun, view.seconds_left, len(view.weeks)) == (False, 3600, 52)
    assert (view.weeks[0].monday, view.weeks[0].boss) == ("2026-09-28", "eternatus")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"weak_percent": 201}, "só pode reduzir"),
        ({"armour_share": 0}, "só pode reduzir"),
        ({"moves": ("explosion",)}, "derruba quem o usa"),
        ({"charged_move": "swordsdance"}, "precisa ser um ataque"),
        ({"ability": "wonderguard"}, "não serve"),
        ({"rare_prize": "nothing"}, "não existe"),
        ({"weak_turns": 0}, "entre 1 e 10"),
    ],
)
def test_a_boss_that_makes_no_sense_is_not_published(changes, words):
    boss = replace(CONTENT.boss_by_id["mewtwo"], **changes)
    [flaw] = check_bosses(replace(CONTENT, bosses=(boss,)))
    assert words in flaw.message


def at_the_final_route(mode=Mode.ROGUELIKE, week=MEWTWO_WEEK):
    trip = set_out(mode)
    trip.go_to(10)
    trip.do(BossNews(week=week, ready_at=None, is_prize_taken=False))
    return trip


def challenge(trip):
    play_in_place(trip.journey, Entry(ChallengeBoss(), trip.journey.moment, 1), trip.content)


def test_the_boss_waits_only_in_its_own_region_and_modes_and_needs_the_network():
    assert at_the_final_route(Mode.HARDCORE).view.place.boss.boss.name == "Mega Mewtwo Y"
    assert "internet" in at_the_final_route().refused(ChallengeBoss())
    for trip in (at_the_final_route(Mode.HARD), at_the_final_route(week=MEWTWO_WEEK + 1)):
        assert trip.view.place.boss is None
        assert "não está" in trip.refused(ChallengeBoss())


def test_losing_in_roguelike_costs_neither_the_journey_nor_an_ally_nor_money():
    trip = at_the_final_route()
    join(trip, "pidgey", 5)
    trip.journey.stow("rupturecrystal")
    crystal, money = UseItem(item="rupturecrystal", target=trip.hero.uid), trip.journey.money
    assert "Só funciona na luta" in trip.refused(crystal)
    challenge(trip)
    trip.refused(Flee())
    trip.do(crystal)
    assert "Ruptura!" in trip.log
    while trip.journey.encounter:
        trip.do(Fight(move=trip.hero.moves[0].id))
    journey = trip.journey
    assert (journey.result, journey.money, journey.tally.faints) == (None, money, 0)
    assert [each.hp > 0 for each in journey.party] == [True, True]


def test_in_roguelike_a_revive_is_marked_useless_but_against_the_boss():
    def marker():
        bag = (item for division in trip.view.bag for item in division.items)
        return next(each for each in bag if each.item.id == "revive").marker

    trip = at_the_final_route()
    trip.journey.stow("revive")
    assert marker().id == "useless"
    challenge(trip)
    assert marker() is None
