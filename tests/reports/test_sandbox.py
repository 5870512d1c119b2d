import pytest
from django.apps import apps

from accounts.models import User
from games.pokerpg.journeys.models import Journey
from games.reports.models import SaveCopy
from tests.journeys.gamers import CSRF_TOKEN, END, JOURNEYS, Game
from tests.reports.reporting import QUEUE, page_of, press, sent
from tests.support.members import Member, member


def reported(browser, game, ahead=0):
    return sent(browser, save={"id": game.id, "revision": game.state["revision"] + ahead})


def sandbox(triager, number, browser=None):
    browser = browser or Member()
    browser.client.force_login(triager)
    browser.client.cookies["csrftoken"] = CSRF_TOKEN
    journey_id = browser.form(page_of(number), do="sandbox").url.rsplit("/", 1)[1]
    return Game(browser, browser.get(f"{JOURNEYS}/{journey_id}").json())


def careers_and_rankings():
    labels = ("careers", "rankings")
    configs = [config for config in apps.get_app_configs() if config.name.endswith(labels)]
    assert len(configs) == len(labels)
    return [list(model.objects.values()) for config in configs for model in config.get_models()]


def test_a_triager_plays_the_reported_moment_and_nothing_counts(triager, desk, client):
    ana = Member()
    game = ana.start(level=50)
    game.play_until("battle")
    number, moment = reported(ana, game), game.state["view"]
    game.play_until("exploring")
    assert "explore" in desk.get(page_of(number)).text
    before = careers_and_rankings()

    copy = sandbox(triager, number)
    assert (copy.state["view"], copy.state["copy_of"]) == (moment, number)
    assert not Journey.objects.get(id=copy.id).counts
    assert copy.gamer.get(JOURNEYS).json()["under_way"] == []
    copy.play_until("exploring")
    copy.play(END)

    assert careers_and_rankings() == before
    assert copy.gamer.get(JOURNEYS).json()["finished"] == []
    assert game.reload() == game.state
    assert ana.get(copy.path).status_code == 404

    assert sandbox(triager, number, copy.gamer).state["view"] == moment
    assert Journey.objects.count() == 2
    client.force_login(User.objects.create_superuser("dona"))
    client.post(f"{QUEUE}{number}/delete/", {"post": "yes"})
    assert str(Journey.objects.get().id) == game.id


def test_a_report_that_waited_still_opens_at_its_own_moment(triager):
    ana = Member()
    game = ana.start(level=50)
    game.play_until("battle")
    then = game.state
    game.play_until("exploring")
    number = sent(ana, save={"id": game.id, "revision": then["revision"]})
    ana.call("DELETE", game.path)
    assert sandbox(triager, number).state["view"] == then["view"]


def test_a_report_that_outran_its_moves_catches_up_with_them(triager, desk):
    ana = Member()
    game = ana.start()
    number = reported(ana, game, ahead=1)
    assert "só temos a" in desk.get(page_of(number)).text
    game.play()
    assert sandbox(triager, number).state["view"] == game.state["view"]


def test_another_players_save_is_not_attached(desk):
    number = reported(Member(), Member().start())
    assert not SaveCopy.objects.exists()
    assert "não trouxe um jogo salvo" in press(desk, number, "sandbox").text


def test_a_broken_save_is_attached_and_says_why_it_does_not_open(desk):
    ana = Member()
    game = ana.start()
    Journey.objects.update(snapshot="{}")
    number = sent(ana, save={"id": game.id, "revision": None})
    assert SaveCopy.objects.get().state == "{}"
    assert "não abre nesta versão" in press(desk, number, "sandbox").text


def test_a_triager_who_plays_as_a_guest_keeps_their_journeys(triager):
    browser = Member()
    game = browser.start()
    copy = sandbox(triager, reported(browser, game), browser)
    assert copy.state["view"] == game.state["view"]
    assert [card["id"] for card in browser.get(JOURNEYS).json()["under_way"]] == [game.id]


@pytest.mark.parametrize("way_out", ["signing out", "another account"])
def test_a_sandbox_does_not_stay_in_the_browser_after_the_triager(triager, way_out):
    ana = member("Ana")
    copy = sandbox(triager, reported(ana, ana.start()))
    if way_out == "signing out":
        copy.gamer.form("/admin/logout/")
    else:
        del copy.gamer.client.cookies["sessionid"]
        copy.gamer.sign_in("ana@example.com")
    assert copy.gamer.get(copy.path).status_code == 404
    assert Journey.objects.count() == 1
