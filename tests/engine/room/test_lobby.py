from random import Random

import pytest

from games.pokerpg.engine.journey.lending.changes import Opponent
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room import seating
from games.pokerpg.engine.room.commands import (
    BringFamers,
    BringGuest,
    BringJourney,
    Configure,
    Forfeit,
    Ignore,
    JoinSquad,
    LeaveRoom,
    Mute,
    RoomMode,
    RoomSettings,
    Say,
    SetReady,
    Squad,
    StartFight,
)
from tests.support.company import join
from tests.support.rooms import Gathering, trained

READY = SetReady(is_ready=True)


def test_the_start_button_says_what_is_missing():
    room = Gathering()
    ana = room.arrive("Ana", "eevee")
    assert "dois jogadores" in ana.view.lobby.start.refusal
    bia = room.arrive("Bia", "pikachu")
    assert "trazer uma jornada" in ana.view.lobby.start.refusal
    ana.do(Configure(settings=RoomSettings(mode=RoomMode.PVP)))
    bia.do(JoinSquad(squad=Squad.A))
    assert ana.view.lobby.start.refusal == "O Time B está vazio."
    bia.do(JoinSquad(squad=Squad.B))
    ana.do(READY)
    assert ana.refused(StartFight()) == "Falta marcar pronto: Bia."
    bia.do(READY)
    assert "anfitrião" in bia.refused(StartFight())
    assert "Cancele o pronto" in bia.refused(BringGuest(species="eevee"))
    room.leave_connected(ana)
    assert ana.refused(StartFight()) == "Sem conexão: Bia."


def test_only_the_host_sets_the_fight_and_a_change_undoes_the_ready_marks():
    room = Gathering()
    ana, bia = room.arrive("Ana", trained("eevee", 5)), room.arrive("Bia", "pikachu")
    bia.do(READY)
    assert "anfitrião" in bia.refused(Configure(settings=RoomSettings(size=2)))
    assert "de 1 a 3" in ana.refused(Configure(settings=RoomSettings(size=4)))
    ana.do(Configure(settings=RoomSettings(is_public=True)))
    assert bia.card.readiness == "ready"
    ana.do(Configure(settings=RoomSettings(opponent=Opponent.LEGENDARIES)))
    assert bia.card.readiness == "picking"
    assert ana.view.lobby.start.refusal.startswith(ana.trip.view.place.name)


def test_one_brings_only_what_is_ones_own_and_changing_gives_the_journey_back():
    room = Gathering(size=2)
    ana, bia = room.arrive("Ana", trained("eevee", 5)), room.arrive("Bia")
    room.famers = {(ana.seat, n): trained("mew", 70 + n).hero for n in (1, 2, 3)}
    assert "não encontrada" in bia.refused(BringJourney(journey=str(ana.seat)))
    assert "convidados" in bia.refused(BringGuest(species="mewtwo"))
    for person, famers in ((bia, (1,)), (ana, ()), (ana, (1, 1)), (ana, (1, 9))):
        assert "Hall da Fama" in person.refused(BringFamers(famers=famers))
    ana.do(BringFamers(famers=(3, 1, 2)))
    assert [card.level for card in ana.card.lineup] == [73, 71]
    assert ana.trip.journey.lent_to is None
    ana.trip.meet("rattata", 2)
    assert "Termine a batalha" in ana.refused(BringJourney(journey=str(ana.seat)))


def test_a_room_holds_six_and_tells_namesakes_apart():
    room = Gathering()
    people = [room.arrive("Ana") for _ in range(6)]
    assert len({member.name for member in people[0].view.members}) == 6
    with pytest.raises(Refusal, match="já tem 6"):
        room.arrive("Bia")


def test_chat_has_limits_and_can_be_hidden_or_muted():
    room = Gathering()
    ana, bia = room.arrive("Ana"), room.arrive("Bia")
    assert "200" in bia.refused(Say(text="a" * 201))
    assert "Escreva" in bia.refused(Say(text=" \u202e\n\u200b"))
    for _ in range(5):
        bia.do(Say(text="oi\n\u202e<b>"))
    assert "Calma" in bia.refused(Say(text="oi"))
    room.wait(10)
    bia.do(Say(text="a" * 200))
    assert ana.view.chat[-2].text == "oi <b>"

    ana.do(Ignore(seat=bia.seat, is_on=True))
    assert [line for line in ana.view.chat if line.seat] == []
    assert len([line for line in bia.view.chat if line.seat]) == 6
    assert "anfitrião" in bia.refused(Mute(seat=ana.seat, is_on=True))
    ana.do(Mute(seat=bia.seat, is_on=True))
    bia.do(LeaveRoom())
    room.step(seating.seat, bia.seat, "Bia")
    assert "silenciou" in bia.refused(Say(text="voltei"))


def sparring():
    room = Gathering(mode=RoomMode.PVP)
    people = [room.arrive(name, trained("eevee", 9, "harden")) for name in ("Ana", "Bia")]
    room.start()
    return room, *people


def test_after_45_seconds_the_turn_runs_once_by_itself():
    room, ana, _ = sparring()
    ana.use("harden")
    assert seating.next_due(room.room, room.now) == room.now + 45
    room.wait(44)
    assert (ana.view.turn.seconds.value, ana.ring.scene.turn) == (1, 1)
    room.wait(1)
    room.wait(0)
    assert ana.ring.scene.turn == 2
    assert "No automático, por falta de escolha: Bia." in ana.heard


def test_a_host_who_drops_is_replaced_then_not_waited_for_then_removed():
    room, ana, bia = sparring()
    room.leave_connected(bia)
    room.wait(19)
    assert not bia.card.is_host
    room.wait(1)
    assert bia.card.is_host
    room.wait(40)
    turn = bia.ring.scene.turn
    bia.use("harden")
    assert bia.ring.scene.turn == turn + 1
    room.wait(120)
    assert (bia.view.verdict.id, len(bia.view.members)) == ("won", 1)
    assert ana.trip.journey.lent_to is None


def test_a_fight_waits_while_everyone_is_cut_off():
    room, ana, _ = sparring()
    room.leave_connected()
    room.wait(170)
    room.leave_connected(ana)
    room.wait(0)
    assert (ana.ring.scene.turn, ana.view.turn.seconds.value) == (1, 45)


def test_an_idle_room_empties_and_gives_every_journey_back():
    room, ana, bia = sparring()
    room.wait(2 * 60 * 60)
    assert room.room.members == []
    assert (ana.trip.journey.lent_to, bia.trip.journey.lent_to) == (None, None)


@pytest.mark.parametrize("seed", range(12))
def test_any_offered_action_is_accepted_and_every_fight_ends(seed):
    luck = Random(seed)
    room = Gathering(
        seed,
        mode=luck.choice([RoomMode.COOP, RoomMode.PVP]),
        opponent=luck.choice([Opponent.WILDS, Opponent.ALPHA]),
        size=luck.randint(1, 3),
        is_balanced=luck.random() < 0.5,
    )
    moves = ("roar", "uturn", "revivalblessing", "trick", "transform", "fly", "explosion", "surf")
    for name in "ABCDEF"[: luck.randint(2, 4)]:
        trip = trained("zorua", luck.choice([10, 12]), "tackle", *luck.sample(moves, 3), seed=seed)
        trip.hero.ability = luck.choice(["illusion", "wimpout", "intimidate"])
        join(trip, "pidgey", 10, "gust", luck.choice(moves), item="oranberry")
        room.arrive(name, trip)
    room.start()
    for _ in range(2000):
        if not room.room.contest:
            break
        person = room.people[luck.choice(room.room.contest.combatants).seat]
        if luck.random() < 0.01:
            person.do(Forfeit())
        elif hands := person.ring.hands:
            hand = luck.choice(hands)
            offers = [aim.offer for move in hand.moves for aim in move.aims]
            offers += [item.offer for item in hand.items if item.count > 1]
            offers += filter(None, [hand.retreat])
            place = [fighter.uid for fighter in person.fighters].index(hand.uid)
            person.order(luck.choice([o.command for o in offers if not o.refusal]), place)
    assert room.room.contest is None
    assert all(person.view.verdict for person in room.people.values())
