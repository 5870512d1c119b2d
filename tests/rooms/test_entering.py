"""Codes, links, the public list, invitations, kicks and reports."""

import pytest

from games.reports.models import Report
from tests.journeys.gamers import END, Gamer
from tests.rooms.players import ROOMS, join, open_room, request, start
from tests.support.members import Member, member

pytestmark = pytest.mark.django_db


def knock(gamer, code):
    return gamer.call("PUT", f"{ROOMS}/{code}/seat")


def test_the_invite_link_leads_into_the_room():
    assert Gamer().get("/?sala=bcdf").url == "/pokerpg/sala/BCDF"
    assert Gamer().get("/?sala=//").status_code == 200


def test_a_public_room_is_listed_until_it_is_full():
    host = open_room(Gamer())
    assert Gamer().get(ROOMS).json()["public"] == []
    host.do("configure", settings=host.view["settings"] | {"is_public": True})
    assert [room["code"] for room in Gamer().get(ROOMS).json()["public"]] == [host.code]
    own = host.gamer.get(ROOMS).json()
    assert (own["public"], len(own["mine"])) == ([], 1)

    for _ in range(5):
        last = join(Gamer(), host.code.lower())
    assert Gamer().get(ROOMS).json()["public"] == []
    assert "já tem 6" in knock(Gamer(), host.code).json()["message"]
    assert join(last.gamer, host.code).seat == last.seat


def test_a_public_room_is_not_listed_while_nobody_is_connected(wait):
    host = open_room(Gamer())
    host.do("configure", settings=host.view["settings"] | {"is_public": True})
    wait(60)
    assert Gamer().get(ROOMS).json()["public"] == []
    host.do("spectate")
    assert len(Gamer().get(ROOMS).json()["public"]) == 1


def test_guessing_codes_is_cut_off_without_locking_members_out(real_rates):
    host, guesser = open_room(Gamer()), Gamer()
    answers = [knock(guesser, code).status_code for code in ["AAAA", "x" * 99] * 50 + ["B"]]
    assert answers == [404] * 100 + [429]
    assert knock(guesser, host.code).status_code == 429
    assert guesser.get(host.path).json() == guesser.get(f"{ROOMS}/AAAA").json()
    assert knock(host.gamer, host.code).status_code == 200


def test_a_flood_of_commands_is_slowed_for_its_sender_alone(settings, real_rates):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"room_request": [(3, 3600, "seat")]}
    ana = open_room(Gamer())
    bia = join(Gamer(), ana.code)
    assert [bia.send(request("spectate")).status_code for _ in range(4)] == [200, 200, 200, 429]
    ana.do("spectate")


def test_who_is_kicked_gets_their_journey_back_and_stays_out():
    ana = open_room(Gamer())
    bia = join(Gamer(), ana.code).bring_journey()
    ana.do("kick", seat=bia.seat)
    assert bia.game.reload()["view"]["lent_to"] is None
    for response in (knock(bia.gamer, ana.code), bia.send(request("say", text="oi"))):
        assert "tirou você" in response.json()["message"]


def test_a_report_carries_the_chat_into_triage_once():
    ana = open_room(Gamer())
    bia = join(Gamer(), ana.code).do("say", text="ofensa").do("leave_room")
    for seat, status in ((bia.seat, 204), (bia.seat, 204), (ana.seat, 422), (10**30, 422)):
        sent = ana.gamer.post(f"{ana.path}/reports", {"seat": seat, "reason": "xingou"})
        assert sent.status_code == status
    report = Report.objects.get()
    assert report.accused.seats.get().pk == bia.seat
    assert (report.kind, report.details["rows"][-1][1]) == ("abuse", "ofensa")


def test_only_a_friend_is_invited_and_entering_or_declining_ends_the_invitation():
    ana, bia, stranger = member("Ana"), member("Bia"), member("Caio")
    ana.befriend(bia)
    room = open_room(ana)

    def invite(whom):
        return ana.post(f"{room.path}/invitations", {"friend_code": whom.code}).status_code

    def waiting():
        return [
            each["sender"]["name"] for each in bia.get(f"{ROOMS}/invitations").json()["invitations"]
        ]

    assert (invite(stranger), invite(bia), invite(bia), waiting()) == (422, 204, 204, ["Ana"])
    bia.call("DELETE", f"{room.path}/invitations")
    assert (waiting(), invite(bia)) == ([], 204)
    seat = join(bia, room.code).seat
    assert (waiting(), invite(bia)) == ([], 422)
    room.do("kick", seat=seat)
    assert (invite(bia), waiting()) == (422, [])


def test_a_champion_duels_and_signing_in_keeps_the_seat_and_the_record():
    guest = Member()
    guest.start(mode="roguelike").play(END)
    [famer] = guest.get(f"{ROOMS}/belongings").json()["famers"]
    ana = open_room(guest).do("bring_famers", famers=[int(famer["id"])])
    bia = join(Gamer(), ana.code)
    for theirs in (int(famer["id"]), 10**30):
        assert bia.send(request("bring_famers", famers=[theirs])).status_code == 422
    start(ana, bia.do("bring_guest", species="eevee"))
    bia.do("forfeit")
    member("Ana")
    guest.sign_in("ana@example.com")
    assert (guest.get(ROOMS).json()["wins"], ana.view["me"]) == (1, ana.seat)
    assert bia.gamer.get(ROOMS).json()["losses"] == 1
