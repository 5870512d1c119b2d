"""Testers play the test channel and grant themselves things, and none of it counts."""

import pytest

from accounts.models import User
from accounts.roles import Role
from games.pokerpg.careers.models import Award, Counter, Famer, FinishedJourney
from games.pokerpg.content.models import Route
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save
from games.pokerpg.rankings.models import Best
from games.pulo_da_conta.models import Tuning
from games.space_hauler.models import Ship
from tests.journeys.gamers import END, JOURNEYS, Gamer, start_request
from tests.support.members import member
from tests.support.staff import enlist

pytestmark = pytest.mark.django_db
PANEL = "/api/pokerpg/test-panel"
GAMES = ("/pokerpg/", "/space-hauler/", "/pulo-da-conta/")


@pytest.fixture
def tester(db):
    browser = member("Tete")
    enlist(User.objects.get(player__nickname="Tete"), Role.TESTERS)
    return browser


@pytest.fixture
def under_test(editor, first_route):
    Route.objects.filter(id=first_route.id).update(name="Rota em Teste")
    Ship.objects.update(starting_scrap=333)
    Tuning.objects.update(jump_height=Tuning.objects.get().jump_height + 1)
    assert "no canal de teste" in editor.send_to_test().text


def sees_the_test(browser):
    return {
        browser.start().state["view"]["place"]["name"] == "Rota em Teste",
        browser.get("/space-hauler/balance.json").json()["ship"]["hauler"]["starting_scrap"] == 333,
        browser.get("/pulo-da-conta/").context["rules"]["tuning"]["jump_height"]
        == Tuning.objects.get().jump_height,
        *('data-channel="test"' in browser.get(page).text for page in GAMES),
    }


def test_a_tester_chooses_the_channel_of_all_three_games(tester, under_test):
    assert sees_the_test(tester) == {False}
    tester.send("PUT", "/api/channel", channel="test")
    assert sees_the_test(tester) == {True}
    assert sees_the_test(Gamer()) == {False}
    tester.send("PUT", "/api/channel", channel="live")
    assert sees_the_test(tester) == {False}


def test_nobody_else_may(under_test):
    for browser in (Gamer(), member("Ana")):
        assert browser.call("PUT", "/api/channel", '{"channel": "test"}').status_code == 403
        assert browser.call("PUT", PANEL, '{"species": [], "gimmicks": []}').status_code == 403
        assert browser.get(PANEL).status_code == 403
        assert not any("test-channel" in browser.get(page).text for page in GAMES)


def test_each_journey_follows_the_channel_that_it_began_on(tester, editor, first_route):
    real = tester.start()
    tester.send("PUT", "/api/channel", channel="test")
    test = tester.start()
    Route.objects.filter(id=first_route.id).update(name="Rota em Teste")
    editor.send_to_test()
    assert (real.reload()["pack"], test.reload()["pack"]) == (1, 2)

    enlist(User.objects.get(player__nickname="Tete"))
    assert test.reload()["pack"] == 1
    assert not tester.start().state["view"]["is_test"]


def test_grants_reach_new_journeys_and_can_be_taken_back(tester):
    kinds = ["mega", "tera", "z_type", "gigantamax", "battle_bond"]
    tester.send("PUT", PANEL, species=["greninja"], gimmicks=kinds)
    assert "Greninja" in tester.get("/api/pokerpg/creation").text
    game = tester.start(species="greninja")
    game.play_until("battle")
    row = Journey.objects.get()
    earned = Save.of(row).state.standing.gimmicks
    assert "charizard" in set(earned.mega_species) & set(earned.gigantamax_species)
    assert all((earned.tera_types, earned.z_types, earned.has_battle_bond))
    assert replay(row) == Save.of(row).state

    tester.send("PUT", PANEL, species=[], gimmicks=[])
    assert tester.post(JOURNEYS, start_request(species="greninja")).status_code == 422
    assert Journey.objects.get(id=tester.start().id).counts
    assert game.reload()["view"]["is_test"]


@pytest.mark.parametrize(
    "wrong", [{"species": ["agumon"]}, {"species": ["charizardmegax"]}, {"gimmicks": ["badge"]}]
)
def test_only_real_species_and_gimmicks_are_granted(tester, wrong):
    body = {"species": ["mew"], "gimmicks": []} | wrong
    assert tester.send("PUT", PANEL, **body).status_code == 422
    assert tester.get(PANEL).json()["grants"] == {"species": [], "gimmicks": []}


@pytest.mark.parametrize(
    ("path", "body", "counts"),
    [
        ("/api/channel", {"channel": "test"}, False),
        (PANEL, {"species": ["mew"], "gimmicks": []}, False),
        (PANEL, {"species": [], "gimmicks": []}, True),
    ],
)
def test_a_test_journey_leaves_nothing_behind(tester, path, body, counts):
    tester.send("PUT", path, **body)
    tester.start(mode="roguelike").play(END)
    assert Journey.objects.get().counts is counts
    assert {model.objects.exists() for model in (Counter, FinishedJourney, Famer, Best)} == {counts}
    assert counts or not Award.objects.exists()
