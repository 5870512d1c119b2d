"""Merging, exporting and deleting a player who has rows in every game's tables."""

from uuid import uuid4

import pytest
from django.apps import apps
from django.utils import timezone

from accounts.holdings import HOLDINGS
from accounts.models import Player
from games.pokerpg.bosses import actions as bosses
from games.pokerpg.bosses.queries import stock_of
from games.pokerpg.careers.records import savings_of
from games.pokerpg.content.published import live_content
from games.pokerpg.journeys.models import Journey
from games.pokerpg.rankings.models import Tally
from games.pokerpg.rooms.actions import sweep
from games.pokerpg.rooms.models import Room
from tests.rooms.players import join
from tests.support.members import Member, member
from tests.support.veterans import live_a_little

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def a_week_with_a_boss(monkeypatch):
    monkeypatch.setattr("games.pokerpg.bosses.queries.week_at", lambda moment: 5)


def rows_of(player_id):
    """By model, for those that point straight at a player."""
    pointers = (
        (model, field.name)
        for model in apps.get_models()
        for field in model._meta.fields
        if field.related_model is Player
    )
    return {
        model.__name__: rows
        for model, name in pointers
        if (rows := model.objects.filter(**{name: player_id}).count())
    }


def download(browser):
    response = browser.send("POST", "/api/account/export")
    assert response.status_code == 200
    return response.json()


def test_an_old_account_gets_every_row_of_a_guest():
    member("Ana")
    browser = Member()
    guest, seat = live_a_little(browser)
    held, before = rows_of(guest.pk), download(browser)
    browser.sign_in("ana@example.com")

    assert rows_of(Player.objects.get().pk) == held | {"Best": 3}
    after = download(browser)
    for name in HOLDINGS.keys() - {"pokerpg_rankings"}:
        assert after[name] == before[name], name
    assert seat.do("set_ready", is_ready=True)


def test_a_guest_who_makes_an_account_keeps_the_insignia_that_they_wore(settings):
    settings.ALPHA_UNTIL = timezone.localdate()
    browser = Member()
    guest, _ = live_a_little(browser)
    won = f"boss-{guest.boss_wins.get().boss}"
    assert browser.send("PATCH", "/api/account", insignia=won).status_code == 200
    assert browser.sign_in("ana@example.com").account["card"]["insignia"]["id"] == won


def test_two_pasts_add_up_but_a_week_s_prize_is_paid_once():
    ana, _ = live_a_little(member("Ana"))
    stock, savings = stock_of(ana.pk), savings_of(ana)
    browser = Member()
    live_a_little(browser)
    browser.sign_in("ana@example.com")

    assert stock_of(ana.pk) == stock != {}
    assert savings_of(ana) == 2 * savings > 0
    assert browser.get("/api/pokerpg/career").json()["headline"]["journeys"] == 4


def test_a_repeated_prize_that_went_to_a_journey_costs_the_guests_stock_nothing():
    guest, ana, content = Player.objects.create(), Player.objects.create(), live_content()
    boss = content.bosses[0]
    bosses.award_win(guest.pk, 1, boss, content)
    stock = stock_of(guest.pk)
    for player in (guest, ana):
        bosses.award_win(player.pk, 17, boss, content, uuid4())
    bosses.merge(guest, ana)
    assert stock_of(ana.pk) == stock != {}


def test_a_save_that_cannot_be_read_does_not_stop_the_download():
    ana = member("Ana")
    lost, _ = ana.start(), ana.start()
    Journey.objects.filter(id=lost.id).update(snapshot='{"format": 999}')
    assert [each["view"] is None for each in download(ana)["pokerpg_journeys"]] == [True, False]


@pytest.mark.parametrize("by_staff", [False, True])
def test_deleting_leaves_no_row_and_harms_nobody_else(admin_client, by_staff):
    browser, bia = member("Ana"), member("Bia")
    browser.befriend(bia)
    ana, seat = live_a_little(browser)
    other = join(bia, seat.code).bring_journey()
    if by_staff:
        gone = admin_client.post(f"/admin/accounts/user/{ana.user_id}/delete/", {"post": "yes"})
    else:
        gone = browser.send("POST", "/api/account/erase", confirmation="EXCLUIR")

    assert (gone.status_code, rows_of(ana.pk)) == (302 if by_staff else 204, {})
    assert not Tally.objects.filter(players__gt=0).exists()
    other.do("set_ready", is_ready=True)
    Room.objects.update(due_at=timezone.now().replace(year=2000))
    sweep()
    assert len(other.view["members"]) == 1


def test_a_boss_s_insignia_and_badge_show_on_the_account_the_ranking_and_to_friends():
    browser, bia = member("Ana"), member("Bia")
    browser.befriend(bia)
    ana, _ = live_a_little(browser)
    won = f"boss-{ana.boss_wins.get().boss}"
    assert browser.send("PATCH", "/api/account", insignia=won).status_code == 200
    assert bia.send("PATCH", "/api/account", insignia=won).status_code == 422

    [first] = Member().get("/api/pokerpg/ranking").json()["top"]
    [friend] = bia.get("/api/friends").json()["friends"]
    profile = bia.get(f"/api/pokerpg/profiles/{browser.code}").json()
    cards = (browser.account["card"], first["player"], friend["card"], profile["card"])
    assert [card["insignia"]["id"] for card in cards] == [won] * 4
    assert won in [each["id"] for each in profile["insignia"]]
    assert won not in [each["id"] for each in profile["missing_insignia"]]
    assert profile["figures"]["badges"] == 1
