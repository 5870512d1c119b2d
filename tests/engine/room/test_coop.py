from dataclasses import replace

import pytest

from games.pokerpg.engine.battle.api import Earned, Gimmick
from games.pokerpg.engine.career.badges import Boon
from games.pokerpg.engine.career.counters import Mark, Measure, fold
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.commands import Answer, Explore, UseGimmick, VisitCentre
from games.pokerpg.engine.journey.lending.changes import Opponent
from games.pokerpg.engine.journey.setup import Mode, Perks, Standing
from games.pokerpg.engine.pokemon import PERFECT_IVS
from games.pokerpg.engine.room.commands import Forfeit, LeaveRoom, ReorderMoves, RunErrand, SetReady
from tests.support.company import join
from tests.support.rooms import Gathering, trained


def party(*trips, **settings):
    room = Gathering(**settings)
    people = [room.arrive(name, trip) for name, trip in zip(("Ana", "Bia"), trips, strict=True)]
    room.start()
    return room, *people


def win(room, *people):
    room.arm_foes("harden", hp=1)
    while room.room.contest:
        for person in people:
            person.use("aerialace")


def hero(level=20, **choices):
    return trained("charmander", level, "aerialace", "growl", **choices)


def test_a_win_at_ones_real_level_brings_home_experience_money_wear_and_career_marks():
    room, ana, bia = party(hero(), hero(region="johto"))
    assert len(room.foes) == 2
    bia.fighters[0].pokemon.hp = 7
    win(room, ana, bia)

    for trip in (ana.trip, bia.trip):
        assert trip.hero.xp > 0
        assert sum(trip.hero.evs) > 0
        assert trip.journey.money > 500
        assert trip.hero.moves[0].pp == trip.hero.moves[0].max_pp - 1
        marks = fold(trip.events)
        assert marks[Mark(Measure.KNOCKOUTS_AS, "charmander")] == 2
        assert marks[Mark(Measure.FINISHED_WITH_MOVE, "aerialace")] == 1
    assert bia.trip.hero.hp == 7
    assert any("XP" in line.text for line in bia.view.report)
    assert "Você ganhou" not in ana.heard, "gains are each one's own business"


def test_about_a_third_of_wins_bring_an_item():
    room, ana, bia = party(hero(100), hero(100))
    for _ in range(60):
        win(room, ana, bia)
        for person in (ana, bia):
            person.do(RunErrand(errand=VisitCentre()))
            while person.view.lobby.loan.question:
                person.do(RunErrand(errand=Answer(choice="decline")))
        room.start()
    assert 12 <= sum(ana.trip.journey.bag.values()) - 4 <= 30


@pytest.mark.parametrize("why", ["adjusted", "uncounted", "uncounted host"])
def test_a_fight_for_fun_takes_and_gives_nothing(why):
    room = Gathering()
    ana = room.arrive("Ana", hero())
    bia = room.arrive("Bia", hero(60 if why == "adjusted" else 20, mode=Mode.ROGUELIKE))
    if why != "adjusted":
        person = bia if why == "uncounted" else ana
        room.uncounted.add(person)
        member = room.room.member(person.seat)
        member.roster = replace(member.roster, loan=replace(member.loan, counts=False))
    assert "diversão" in bia.card.stakes.description
    room.start()
    assert bia.fighters[0].level == 20
    win(room, ana, bia)
    assert (bia.trip.hero.xp, bia.trip.journey.money, bia.trip.hero.needs_care) == (0, 500, False)
    assert (ana.trip.hero.xp > 0) == (why != "uncounted host")


def test_without_balancing_foes_follow_the_strongest_and_everyone_gains():
    room, ana, bia = party(hero(5), hero(60), is_balanced=False)
    assert {foe.level for foe in room.foes} == {60}
    win(room, ana, bia)
    assert ana.trip.hero.level > 5
    assert bia.trip.hero.xp > 0


@pytest.mark.parametrize("mode", [Mode.HARD, Mode.ROGUELIKE])
def test_fainting_is_final_only_in_roguelike(mode):
    trip = hero(5, mode=mode)
    join(trip, "pidgey", 5, hp=1)
    trip.hero.hp = 1
    room, ana, bia = party(trip, "eevee", size=2)
    room.arm_foes("swift", level=100)
    while room.room.contest:
        room.wait(45)
    journey = trip.journey
    assert (ana.view.verdict.id, bia.view.verdict.id) == ("lost", "lost")
    if mode is Mode.ROGUELIKE:
        assert (journey.result, journey.allies, journey.lent_to) == ("lost", [], None)
        assert ana.card.lineup == []
    else:
        assert ([each.hp for each in journey.party], journey.money) == ([1, 1], 500)
        price = ana.view.lobby.loan.centre.label
        ana.do(RunErrand(errand=VisitCentre()))
        assert (price, journey.money) == ("Centro Pokémon · ₽250", 250)
        assert ana.card.lineup[0].hp.value == trip.hero.max_hp


def test_the_alpha_has_hp_for_the_group_and_pays_each_journey_its_prize_once():
    room, ana, bia = party(hero(100), hero(100, region="johto"), opponent=Opponent.ALPHA)
    assert room.foes[0].might.hp == 400
    win(room, ana, bia)
    candies = [person.trip.journey.bag["rarecandy"] for person in (ana, bia)]
    assert ana.trip.journey.alphas_beaten == [ana.trip.journey.route]
    assert bia.trip.journey.alphas_beaten == []
    room.start()
    win(room, ana, bia)
    assert [person.trip.journey.bag["rarecandy"] for person in (ana, bia)] == candies


def test_the_legendaries_close_the_generation_only_for_who_stands_on_their_route():
    host = hero(100)
    room = Gathering(opponent=Opponent.LEGENDARIES)
    host.journey.route = next(route.id for route in host.region.routes if route.legendaries)
    ana, bia = room.arrive("Ana", host), room.arrive("Bia", hero(100))
    room.start()
    win(room, ana, bia)
    assert (host.journey.generations_won, bia.trip.journey.generations_won) == ([1], [])
    assert "Responda" in ana.refused(SetReady(is_ready=True))
    while host.journey.questions:
        ana.do(RunErrand(errand=Answer(choice="decline")))
    assert (host.journey.result, host.journey.lent_to) == ("won", None)


def test_whoever_leaves_mid_fight_keeps_the_wounds_gains_nothing_and_plays_alone_again():
    room, ana, bia = party(hero(), hero())
    assert "sala BCDF" in bia.trip.refused(Explore())
    room.arm_foes("harden", hp=1)
    ana.use("aerialace")
    bia.use("growl")
    bia.fighters[0].pokemon.hp = 5
    bia.do(LeaveRoom())
    assert (bia.trip.hero.hp, bia.trip.hero.xp) == (5, 0)
    bia.trip.do(Explore())
    win(room, ana)
    assert (ana.view.verdict.id, bia.trip.hero.xp) == ("won", 0)


def test_the_fight_ends_when_the_last_one_gives_up():
    room, ana, bia = party(hero(), "eevee")
    ana.do(Forfeit())
    bia.do(Forfeit())
    assert room.room.contest is None
    assert ana.trip.journey.money == 500


def test_each_hero_has_its_own_gimmicks_and_a_z_move_stays_secret_until_the_turn():
    first, second = hero(item="zcrystal"), hero()
    join(first, "pidgey", 20)
    earned = Earned(tera_types=(Type.WATER,), z_types=(Type.FLYING,))
    for trip in (first, second):
        trip.journey.standing = replace(trip.journey.standing, gimmicks=earned)
    room, ana, bia = party(first, second, size=2, opponent=Opponent.ALPHA)
    room.arm_foes("harden")
    tera = UseGimmick(gimmick=Gimmick.TERA, variant="water")
    assert [len(hand.gimmicks) for hand in ana.ring.hands] == [4, 0]
    assert ana.refused(ana.choice(tera, place=1))
    for person in (ana, bia):
        person.order(tera)
        assert person.fighters[0].types == (Type.WATER,)
    assert ana.refused(ana.choice(tera))

    ana.order(UseGimmick(gimmick=Gimmick.Z_MOVE, variant="aerialace"))
    ana.use("harden", place=1)
    assert "Poder Z" not in bia.heard
    bia.use("growl")
    assert "Supersonic Skystrike" in bia.heard
    assert first.hero.item == "zcrystal"


def test_wilds_are_born_perfect_on_the_route_of_a_journey_that_has_the_boon():
    blessed = Standing(perks=Perks(boons=(Boon.PERFECT_WILDS,)))
    room, _, _ = party(hero(standing=blessed), hero())
    assert [foe.ivs for foe in room.foes] == [PERFECT_IVS] * 2
    room, _, _ = party(hero(), hero(standing=blessed))
    assert PERFECT_IVS not in [foe.ivs for foe in room.foes]


def test_reordering_ones_own_moves_takes_no_turn_keeps_the_order_given_and_goes_home():
    room, ana, bia = party(hero(), hero())
    room.arm_foes("harden", hp=1)
    ana.use("aerialace")
    [swap] = [offer.command for offer in ana.ring.hands[0].swaps]
    assert "golpe" in bia.refused(ReorderMoves(swap=swap))
    assert "golpe" in ana.refused(ReorderMoves(swap=replace(swap, position=1)))
    ana.do(ReorderMoves(swap=swap))
    assert [each.move.id for each in ana.ring.hands[0].moves] == ["growl", "aerialace"]
    bia.use("aerialace", target=1)
    assert room.room.contest is None
    assert [move.id for move in ana.trip.hero.moves] == ["growl", "aerialace"]
