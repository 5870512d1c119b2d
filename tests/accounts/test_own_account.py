from datetime import date, timedelta

import pytest
from allauth.account.models import EmailAddress
from django.utils import timezone

from accounts.holdings import HOLDINGS
from accounts.models import Friendship, Player, User
from tests.support.members import Member, member

pytestmark = pytest.mark.django_db


def change(browser, **changes):
    return browser.send("PATCH", "/api/account", **changes)


def playing_now(browser):
    return browser.send("POST", "/api/account/presence").json()["playing_now"]


def test_looking_at_the_account_makes_no_guest():
    assert Member().account["card"]["name"] == "Visitante"
    assert not Player.objects.exists()


def test_a_guest_s_nickname_and_icon_go_with_them_into_the_account():
    browser = Member()
    change(browser, nickname="  Zé   <b> ")
    browser.send("PUT", "/api/pokerpg/icon", species="pecharunt", is_shiny=True)
    card = browser.sign_in("ze@example.com").account["card"]
    assert (card["name"], card["icon"], card["is_icon_shiny"]) == ("Zé <b>", "pecharunt", True)


@pytest.mark.parametrize("nickname", ["", "   ", "x" * 17, "a\x01", "a\u202eb", "!!!"])
def test_a_bad_nickname_changes_nothing(nickname):
    ana = member("Ana")
    assert change(ana, nickname=nickname, is_counted=False).status_code == 422
    assert (ana.account["card"]["name"], ana.account["is_counted"]) == ("Ana", True)


def test_the_icons_are_the_1025_species():
    browser = Member()
    assert len(browser.get("/api/pokerpg/icons").json()) == 1025
    for species in ("agumon", "charizardmegax"):
        refused = browser.send("PUT", "/api/pokerpg/icon", species=species, is_shiny=False)
        assert refused.status_code == 422


def test_the_alpha_insignia_goes_by_the_day_of_signing_up(settings):
    settings.ALPHA_UNTIL = timezone.localdate()
    ana = member("Ana")
    assert ana.account["card"]["insignia"]["id"] == "alpha"
    assert change(ana, insignia="").json()["card"]["insignia"] is None
    settings.ALPHA_UNTIL = date(2020, 1, 1)
    assert change(member("Bia"), insignia="alpha").json()["code"] == "not_earned"


def test_playing_now_counts_recent_players_who_have_not_opted_out():
    ana, bia = member("Ana"), member("Bia")
    assert (playing_now(ana), playing_now(ana), playing_now(bia)) == (1, 1, 2)
    change(bia, is_counted=False)
    assert playing_now(bia) == 1
    Player.objects.update(playing_at=timezone.now() - timedelta(minutes=3))
    assert playing_now(Member()) == 0


def test_the_download_holds_the_player_s_data_and_no_secret():
    ana = member("Ana")
    ana.befriend(member("Bia"))
    ana.start().play({"kind": "enter_shop"})
    response = ana.send("POST", "/api/account/export")
    data = response.json()
    assert (data["account"]["email"], data["player"]["nickname"]) == ("ana@example.com", "Ana")
    assert data["pokerpg_journeys"][0]["commands"][0]["kind"] == "enter_shop"
    assert data["friends"]["friends"][0]["card"]["name"] == "Bia"
    assert not any(word in response.text for word in ("bia@example.com", '"entropy"', '"dice"'))


def test_deleting_the_account_leaves_no_row_of_it():
    ana, bia = member("Ana"), member("Bia")
    ana.befriend(bia)
    ana.start().play_until("battle")
    assert ana.send("POST", "/api/account/erase", confirmation="sim").status_code == 422
    assert ana.send("POST", "/api/account/erase", confirmation="EXCLUIR").status_code == 204
    assert [player.name for player in Player.objects.all()] == ["Bia"]
    assert not User.objects.filter(email="ana@example.com").exists()
    assert EmailAddress.objects.count() == 1
    models = [Friendship, *(model for holding in HOLDINGS.values() for model in holding.models)]
    assert not any(model.objects.exists() for model in models)


def test_staff_cannot_delete_the_account_that_their_work_is_signed_with():
    ana = member("Ana")
    User.objects.update(is_staff=True)
    assert ana.send("POST", "/api/account/erase", confirmation="EXCLUIR").status_code == 409
