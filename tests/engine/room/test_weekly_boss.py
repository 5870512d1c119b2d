"""The weekly boss in a room: the raid, and co-op with journeys."""

from dataclasses import replace

import pytest

from games.pokerpg.engine.battle.api import Earned, Gimmick
from games.pokerpg.engine.bosses.calendar import start_of
from games.pokerpg.engine.bosses.prizes import JOURNEY_MONEY
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.commands import UseGimmick, UseItem
from games.pokerpg.engine.journey.lending.changes import Opponent
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.room import seating
from games.pokerpg.engine.room.commands import (
    BringFamers,
    BringGuest,
    BringJourney,
    Configure,
    Forfeit,
    RoomMode,
    RoomSettings,
    SetReady,
    StartFight,
    UseSupply,
)
from tests.engine.battle.arena import pokemon
from tests.support.bosses import punching_bag
from tests.support.rooms import Gathering, trained

MEWTWO = 5
MOVES = ("aerialace", "splash", "memento")


def raid(*sizes, **stock):
    room = Gathering(week=MEWTWO, mode=RoomMode.RAID)
    people = [room.arrive(name) for name in ("Ana", "Bia", "Caio")[: len(sizes)]]
    for person, size in zip(people, sizes, strict=True):
        room.stocks[person.seat].update(stock)
        room.famers |= {(person.seat, n): punching_bag(moves=MOVES) for n in range(size)}
        person.do(BringFamers(famers=tuple(range(size))))
    return room, *people


def supply(item, fighter):
    return UseSupply(use=UseItem(item=item, target=fighter.uid))


def win(room, *people):
    room.arm_foes("harden", hp=1)
    for person in people:
        person.use("aerialace")
    assert room.room.contest is None


def test_the_boss_grows_with_the_group_and_less_than_it():
    def hp(*sizes):
        room, *_ = raid(*sizes)
        room.start()
        assert len(room.room.contest.battle.ours.standing) == sum(sizes)
        return room.foes[0].max_hp

    assert hp(1, 1) < hp(1, 1, 1) < hp(3, 3, 3)
    assert hp(1, 1, 1) < hp(1, 1) * 3 / 2


def test_all_spend_an_attempt_and_those_who_stay_are_paid_even_from_the_floor():
    room, ana, bia, caio = raid(1, 1, 1)
    watcher = room.arrive("Duda")
    room.start()
    assert set(room.attempts) == {ana.seat, bia.seat, caio.seat}
    assert watcher.ring.scene.boss.signs
    assert watcher.ring.revives_left is None
    caio.do(Forfeit())
    room.arm_foes("harden")
    ana.use("splash")
    bia.use("memento")
    win(room, ana)

    assert [name for name, *_ in room.awards] == ["Ana", "Bia"]
    assert "Prêmio da semana" in bia.view.report[0].text
    assert "8 h" in ana.refused(SetReady(is_ready=True))


def test_nobody_spends_an_attempt_when_one_has_spent_theirs_since_getting_ready():
    room, ana, bia = raid(1, 1)
    for person in (ana, bia):
        person.do(SetReady(is_ready=True))
    room.attempts[bia.seat] = room.now + 60
    assert ana.refused(StartFight()).startswith("Bia: Sua próxima tentativa")
    assert ana.seat not in room.attempts


def test_a_new_week_brings_a_new_boss_to_the_lobby_but_not_to_a_fight():
    room, ana, bia = raid(1, 1)
    room.now = room.room.active_at = start_of(MEWTWO + 1) - 5
    ana.do(SetReady(is_ready=True))
    assert seating.next_due(room.room, room.now) == room.now + 5
    room.wait(5)
    assert "Necrozma" in ana.view.lobby.boss.name
    assert not room.room.member(ana.seat).is_ready

    room.now = start_of(MEWTWO + 2) - 5
    room.start()
    room.wait(10)
    win(room, ana, bia)
    assert {week for _, week, _ in room.awards} == {MEWTWO + 1}


def test_a_remedy_takes_the_turn_and_a_raid_item_does_not():
    room, ana, bia = raid(1, 1, potion=1, rupturecrystal=2, hourglass=1)
    room.start()
    room.arm_foes("harden")
    step, ana.fighters[0].pokemon.hp = room.room.step, 1
    bia.use("splash")
    ana.do(supply("rupturecrystal", ana.fighters[0]))
    assert (room.room.step, len(bia.view.turn.orders)) == (step, 1)
    assert "Ana usou Cristal de Ruptura" in bia.heard
    assert "uma vez" in bia.refused(supply("rupturecrystal", bia.fighters[0]))
    assert "não é seu" in ana.refused(supply("hourglass", bia.fighters[0]))
    ana.refused(supply("potion", ana.fighters[0]))

    ana.order(UseItem(item="potion", target=ana.fighters[0].uid))
    assert (room.room.step, ana.fighters[0].hp) == (step + 1, 21)
    assert +room.stocks[ana.seat] == {"rupturecrystal": 1, "hourglass": 1}
    assert room.stocks[bia.seat].total() == 4


def test_each_has_three_revives_for_a_companion_or_for_themselves():
    room, ana, bia = raid(1, 1, revive=9, maxrevive=1)
    room.start()
    room.arm_foes("harden")
    ana.refused(supply("revive", bia.fighters[0]))

    def bia_falls():
        # Memento needs a stage left to lower.
        room.room.contest.battle.theirs.fighters[0].stages.update(
            dict.fromkeys(ana.fighters[0].stages, 0)
        )
        ana.use("splash")
        bia.use("memento")
        assert bia.ring.hands == []

    for _ in range(3):
        bia_falls()
        (aim,) = ana.ring.supplies[0].aims
        ana.do(UseSupply(use=aim.offer.command))
        assert bia.fighters[0].hp == bia.fighters[0].max_hp // 2
    bia_falls()
    assert "3 Revives" in ana.refused(supply("revive", bia.fighters[0]))
    bia.do(supply("maxrevive", bia.fighters[0]))
    assert bia.fighters[0].is_at_full_hp
    assert (ana.ring.revives_left, bia.ring.revives_left) == (0, 2)


def test_gear_comes_from_the_stock_leaves_it_only_if_used_up_and_is_for_raids_alone():
    room, ana, bia = raid(2, 1, focussash=1, leftovers=1)
    room.famers[ana.seat, 0] = pokemon("rattata", 5, moves=MOVES)
    ana.refused(BringFamers(famers=(0, 1), gear=("leftovers", "leftovers")))
    ana.refused(BringFamers(famers=(0,), gear=(None, "leftovers")))
    ana.refused(BringGuest(species="eevee"))
    ana.do(BringFamers(famers=(0, 1), gear=("focussash", "leftovers")))
    assert [card.item.id for card in bia.view.members[0].lineup] == ["focussash", "leftovers"]
    room.start()
    room.arm_foes("swift")
    for person, place in ((ana, 0), (ana, 1), (bia, 0)):
        person.use("splash", place)
    for person in (ana, bia):
        person.do(Forfeit())
    assert +room.stocks[ana.seat] == {"leftovers": 1}
    room.attempts.clear()
    assert "item de segurar" in ana.refused(SetReady(is_ready=True))

    ana.do(Configure(settings=RoomSettings(mode=RoomMode.PVP, size=2)))
    assert "Sala de Raide" in ana.refused(BringFamers(famers=(1,), gear=("leftovers",)))
    room.start()
    assert [fighter.item for fighter in ana.fighters] == [None, None]


def challengers(*modes):
    room = Gathering(week=MEWTWO, opponent=Opponent.BOSS)
    trips = [trained("charmander", 60 + n, *MOVES, mode=mode) for n, mode in enumerate(modes)]
    trips[0].go_to(10)
    return room, trips


def test_in_co_op_the_prize_reaches_each_journey_and_the_fallen_get_up():
    room, trips = challengers(Mode.ROGUELIKE, Mode.HARDCORE, Mode.EASY)
    standing = trips[0].journey.standing
    earned = Earned(tera_types=(Type.FIRE,))
    trips[0].journey.standing = replace(standing, gimmicks=earned)
    trips[1].journey.bag["astralshield"] = 1
    ana, bia, caio = map(room.arrive, ("Ana", "Bia", "Caio"), trips)
    room.start()
    assert set(room.attempts) == {ana.seat, bia.seat}
    room.arm_foes("harden")
    ana.order(UseGimmick(gimmick=Gimmick.TERA, variant="fire"))
    bia.do(supply("astralshield", bia.fighters[0]))
    for person, move in ((ana, "splash"), (bia, "memento"), (caio, "splash")):
        person.use(move)
    win(room, ana, caio)

    for trip in trips[:2]:
        assert trip.journey.money > JOURNEY_MONEY
        assert trip.journey.bag["rarecandy"] >= 3
        assert trip.journey.result is None
    assert bia.trip.hero.hp == bia.trip.hero.max_hp
    assert ana.trip.journey.generations_won == []
    assert caio.trip.journey.money < JOURNEY_MONEY
    assert [name for name, *_ in room.awards] == ["Ana", "Bia"]


@pytest.mark.parametrize(("mode", "route"), [(Mode.EASY, 10), (Mode.ROGUELIKE, 9)])
def test_co_op_needs_a_journey_that_has_found_the_boss(mode, route):
    room, trips = challengers(mode, Mode.ROGUELIKE)
    trips[0].go_to(route)
    ana, _ = map(room.arrive, ("Ana", "Bia"), trips)
    assert "rota final de Kanto" in ana.refused(StartFight())


def test_a_test_journey_cannot_carry_a_real_one_to_the_prize():
    room, trips = challengers(Mode.ROGUELIKE, Mode.ROGUELIKE)
    ana, bia = room.arrive("Ana", trips[0]), room.arrive("Bia")
    room.uncounted.add(bia)
    bia.trip = trips[1]
    bia.do(BringJourney(journey=str(bia.seat)))
    room.start()
    win(room, ana, bia)
    assert (room.attempts, room.awards) == ({}, [])
