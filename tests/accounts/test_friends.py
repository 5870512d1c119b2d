import pytest

from accounts.friends import actions
from tests.support.members import Member, member


@pytest.fixture
def ana(db):
    return member("Ana")


@pytest.fixture
def bia(db):
    return member("Bia")


def lists(browser):
    circle = browser.get("/api/friends").json()
    return {name: [one["card"]["name"] for one in found] for name, found in circle.items() if found}


def ask(browser, code):
    return browser.send("POST", "/api/friends", code=code)


def test_a_request_waits_until_it_is_accepted(ana, bia):
    ask(ana, f" {bia.code[:3].lower()}-{bia.code[3:]} ")
    assert (lists(ana), lists(bia)) == ({"sent": ["Bia"]}, {"received": ["Ana"]})
    assert bia.account["friend_requests"] == 1
    assert ana.send("PUT", f"/api/friends/{bia.code}").status_code == 404
    bia.send("PUT", f"/api/friends/{ana.code}")
    assert (lists(ana), lists(bia)) == ({"friends": ["Bia"]}, {"friends": ["Ana"]})


def test_two_requests_that_cross_make_a_friendship(ana, bia):
    ask(ana, bia.code)
    ask(ana, bia.code)
    ask(bia, ana.code)
    assert lists(ana) == {"friends": ["Bia"]}
    assert ask(ana, bia.code).json()["code"] == "already_friends"


@pytest.mark.parametrize("are_friends", [True, False])
def test_declining_and_removing_clear_both_lists(ana, bia, are_friends):
    ana.befriend(bia) if are_friends else ask(ana, bia.code)
    bia.send("DELETE", f"/api/friends/{ana.code}")
    assert lists(ana) == lists(bia) == {}


def test_whoever_is_blocked_cannot_ask_again_and_is_not_told(ana, bia):
    ana.befriend(bia)
    bia.send("PUT", f"/api/friends/{ana.code}/block")
    assert (lists(ana), lists(bia)) == ({}, {"blocked": ["Ana"]})
    assert ask(ana, bia.code).json() == ask(ana, "ZZZZZZ").json()
    assert ask(bia, ana.code).json()["code"] == "blocked"
    bia.send("DELETE", f"/api/friends/{ana.code}/block")
    assert ask(ana, bia.code).status_code == 200


@pytest.mark.parametrize("code", ["", "ABC", "AAAAA\x01", "' OR 1"])
def test_a_code_that_is_not_one_is_refused(ana, code):
    assert "código de amigo" in ask(ana, code).json()["message"]


def test_one_s_own_code_and_guests_are_refused(ana):
    assert ask(ana, ana.code).json()["code"] == "own_code"
    assert ask(Member(), ana.code).status_code == 401


def test_guessing_codes_is_rate_limited(ana, real_rates):
    assert [ask(ana, "ZZZZZZ").status_code for _ in range(31)] == [404] * 30 + [429]


def test_a_full_list_takes_nobody_more(ana, bia, monkeypatch):
    monkeypatch.setattr(actions, "MAX_FRIENDS", 1)
    ana.befriend(bia)
    caio = member("Caio")
    assert ask(ana, caio.code).json()["code"] == "too_many_friends"
    ask(caio, ana.code)
    assert ana.send("PUT", f"/api/friends/{caio.code}").json()["code"] == "too_many_friends"
