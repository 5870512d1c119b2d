"""Guessing at the admin's door is cut off, and a second factor holds every way in."""

import re
import time
from base64 import b32decode

import pytest
from django.contrib.auth.models import Permission
from django.test import Client
from django_otp.oath import TOTP
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts.actions import ensure_owner
from accounts.admin_links import owner_link
from accounts.models import User
from accounts.roles import Role
from tests.support.members import Member, member
from tests.support.staff import enlist, user_in

pytestmark = pytest.mark.usefixtures("db", "real_rates")
PASSWORD = "ficha dourada 1987"
PAGE = "/admin/duas-etapas/"


@pytest.fixture
def editor():
    user = user_in(Role.EDITORS)
    user.set_password(PASSWORD)
    user.save()
    return user


def sign_in(browser, username, password=PASSWORD, address="192.0.2.1"):
    form = {"username": username, "password": password}
    return browser.post("/admin/login/", form, REMOTE_ADDR=address).status_code


def signed_in(user):
    browser = Client()
    browser.force_login(user)
    return browser


def code_of(key, *, steps_ahead=0):
    totp = TOTP(key)
    totp.time = time.time() + 30 * steps_ahead
    return f"{totp.token():06}"


def answer(browser, step, code, query=""):
    return browser.post(PAGE + query, {"step": step, "code": code})


def offered_key(browser):
    return b32decode(re.search(r"<code.*?>(.*?)<", browser.get(PAGE).text)[1].replace(" ", ""))


def is_let_in(browser):
    statuses = [browser.get(path).status_code for path in ("/admin/", "/editor/")]
    api = browser.post("/api/editor/pokerpg/preview", {}, "application/json")
    assert (statuses, api.status_code) in [([200, 200], 422), ([302, 302], 403)], api.content
    return statuses == [200, 200]


def test_a_name_gets_ten_guesses_from_all_addresses_in_all_spellings(client, editor):
    names = [editor.username, f" {editor.username}", editor.username.replace("e", "\uff45")] * 3
    guesses = [sign_in(client, name, "?", f"192.0.2.{n}") for n, name in enumerate(names)]
    assert guesses == [200] * 9
    assert sign_in(Client(), editor.username) == 302
    assert [sign_in(client, name, "?") for name in [*names, *names[:2]]] == [200] * 10 + [429]
    assert sign_in(client, editor.username, address="192.0.2.99") == 429


def test_an_address_cannot_try_name_after_name(client, editor):
    assert [sign_in(client, f"nome{n}") for n in range(31)] == [200] * 30 + [429]
    assert sign_in(client, editor.username, address="192.0.2.2") == 302


def test_a_second_factor_is_turned_on_holds_other_browsers_and_is_turned_off(editor):
    first, second = signed_in(editor), Client()
    key = offered_key(first)
    assert "não vale" in answer(first, "turn_on", code_of(key, steps_ahead=9)).text
    assert not TOTPDevice.objects.exists()
    spent = code_of(key)
    assert answer(first, "turn_on", spent).status_code == 302
    assert is_let_in(first)

    assert sign_in(second, editor.username) == 302
    assert not is_let_in(second)
    assert "<code" not in second.get(PAGE).text
    assert answer(second, "pass", spent).status_code == 200
    assert answer(second, "turn_off", code_of(key, steps_ahead=1)).status_code == 200
    assert not is_let_in(second)
    assert answer(second, "pass", code_of(key, steps_ahead=1), "?next=/editor/").url == "/editor/"
    assert is_let_in(second)

    TOTPDevice.objects.update(last_t=-1, drift=0)
    assert answer(second, "turn_off", code_of(key), "?next=//elsewhere.example").url == "/admin/"
    assert is_let_in(signed_in(editor))


def test_an_emailed_link_lets_staff_play_but_not_work():
    member("Ana")
    TOTPDevice.objects.create(user=enlist(User.objects.get(email="ana@example.com"), Role.EDITORS))
    browser = Member().sign_in("ana@example.com")
    browser.start()
    assert browser.get("/admin/").url == f"{PAGE}?next=/admin/"
    assert browser.post("/api/editor/pokerpg/preview", {}).json()["code"] == "second_factor"


def test_codes_cannot_be_guessed(editor):
    key, browser = TOTPDevice.objects.create(user=editor).bin_key, signed_in(editor)
    assert [answer(browser, "pass", "?").status_code for _ in range(5)] == [200] * 5
    assert answer(signed_in(editor), "pass", code_of(key)).status_code == 429


def test_a_site_can_demand_it(settings, editor):
    settings.STAFF_NEED_SECOND_FACTOR = True
    browser = signed_in(editor)
    assert not is_let_in(browser)
    answer(browser, "turn_on", code_of(offered_key(browser)))
    assert is_let_in(browser)


def test_a_lost_phone_is_mended_by_an_owner_who_comes_by_the_servers_link(client, editor):
    owner, clerk = ensure_owner(), user_in(Role.EDITORS)
    clerk.user_permissions.add(Permission.objects.get(codename="change_user"))
    for user in (owner, editor):
        TOTPDevice.objects.create(user=user)
    action = {"action": "turn_second_factor_off", "_selected_action": [editor.pk]}
    assert signed_in(clerk).post("/admin/accounts/user/", action).status_code == 403
    assert not is_let_in(signed_in(editor))
    client.get(owner_link())
    client.post("/admin/accounts/user/", action)
    assert is_let_in(signed_in(editor))
    assert not is_let_in(signed_in(owner))
