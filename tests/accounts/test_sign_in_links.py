import socket
from datetime import timedelta

import pytest
from django.apps import apps
from django.core import mail
from django.utils import timezone

from accounts.holdings import HOLDINGS
from accounts.models import Player, SignInLink, User
from tests.journeys.gamers import JOURNEYS
from tests.support.members import Member

pytestmark = pytest.mark.django_db

EMAIL = "ana@example.com"


def journeys_of(browser):
    return {card["id"] for card in browser.get(JOURNEYS).json()["under_way"]}


def test_a_link_survives_being_opened_and_then_works_once():
    browser = Member()
    link = browser.ask_for_link(EMAIL)
    assert EMAIL in Member().get(link).text
    assert browser.follow(link).url == "/pokerpg/conta"
    assert browser.account["email"] == EMAIL
    latecomer = Member()
    assert latecomer.follow(link).status_code == 410
    assert latecomer.account["email"] is None


def test_a_link_expires_after_twenty_minutes():
    browser = Member()
    link = browser.ask_for_link(EMAIL)
    stored = SignInLink.objects.get()
    assert timedelta(minutes=19) < stored.expires_at - timezone.now() <= timedelta(minutes=20)
    assert stored.token_digest not in link
    SignInLink.objects.update(expires_at=timezone.now())
    assert "expirou" in browser.follow(link).text


def test_using_one_link_spends_the_others_of_its_address():
    browser = Member()
    first, second = browser.ask_for_link(EMAIL), browser.ask_for_link(EMAIL)
    browser.follow(second)
    assert Member().follow(first).status_code == 410


def test_an_address_gets_three_links_at_a_time_in_any_letter_case(real_rates):
    spellings = [EMAIL, EMAIL.upper(), EMAIL.title(), EMAIL]
    statuses = [Member().form("/conta/entrar/", email=email).status_code for email in spellings]
    assert (statuses, len(mail.outbox)) == ([200, 200, 200, 429], 3)


def test_one_client_cannot_mail_many_addresses(real_rates):
    browser = Member()
    statuses = [browser.form("/conta/entrar/", email=f"{n}@example.com") for n in range(121)]
    assert [response.status_code for response in statuses] == [200] * 120 + [429]


@pytest.mark.parametrize("email", ["", "ana", "a@example.com\nBcc: b@example.com", "<b>@x"])
def test_a_bad_address_is_refused_and_stays_text(email):
    response = Member().form("/conta/entrar/", email=email)
    assert (response.status_code, mail.outbox) == (400, [])
    assert "<b>" not in response.text


def test_a_mail_server_that_is_down_is_told_as_such(settings):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = closed.getsockname()
        response = Member().form("/conta/entrar/", email=EMAIL)
    assert response.status_code == 503
    assert EMAIL in response.text


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/pokerpg/nova", "/pokerpg/nova"), ("//example.com/", "/pokerpg/conta")],
)
def test_signing_in_leads_only_to_our_own_pages(wanted, reached):
    browser = Member()
    assert browser.follow(browser.ask_for_link(EMAIL, next=wanted)).url == reached


def test_an_address_typed_into_a_staff_user_does_not_open_that_user():
    User.objects.create_superuser("boss", EMAIL)
    assert Member().sign_in(EMAIL).get("/admin/").status_code == 302


def test_a_switched_off_account_cannot_sign_in():
    Member().sign_in(EMAIL)
    User.objects.filter(email=EMAIL).update(is_active=False)
    assert Member().sign_in(EMAIL).account["email"] is None


def test_each_browser_s_guest_is_merged_once_and_journeys_follow_the_account():
    phone, desktop = Member(), Member()
    first, second = phone.start().id, desktop.start().id
    old_cookies = {name: cookie.value for name, cookie in desktop.client.cookies.items()}
    phone.sign_in(EMAIL)
    desktop.sign_in(EMAIL)
    assert journeys_of(phone) == journeys_of(desktop) == {first, second}
    assert Player.objects.count() == 1

    copy = Member()
    copy.client.cookies.load(old_cookies)
    assert journeys_of(copy) == journeys_of(copy.sign_in("bia@example.com")) == set()


def test_signing_out_leaves_nothing_in_the_browser():
    browser = Member()
    journey = browser.start()
    browser.sign_in(EMAIL).send("POST", "/api/account/sign-out")
    assert (browser.account["email"], browser.get(journey.path).status_code) == (None, 404)


def test_every_model_that_belongs_to_a_player_is_merged_and_exported():
    owned = {
        model
        for model in apps.get_models()
        if model._meta.app_label != "accounts"
        and any(field.related_model is Player for field in model._meta.fields)
    }
    assert owned
    assert owned <= {model for holding in HOLDINGS.values() for model in holding.models}
