"""How a journey comes to play on newly published content."""

import httpx
import pytest

from games.packs.actions import publish, roll_back
from games.packs.models import ChannelName, Pack
from games.pokerpg.content.models import Encounter, Item, Mission, Route
from games.pokerpg.engine.journey.entries import AdoptPack
from games.pokerpg.journeys import actions
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save, entry_in
from tests.journeys.gamers import (
    ENTER_SHOP,
    EXPLORE,
    LEAVE_SHOP,
    PATIENCE_SECONDS,
    RemoteGamer,
    command_request,
)

RENAME_ROUTES = """
from django.db.models import Value, functions
Route.objects.update(name=functions.Concat("name", Value(" Nova")))
"""
PUBLISH = """
from games.packs.actions import publish
publish(by=User.objects.get(is_superuser=True))
"""


@pytest.fixture
def rename_route(game, admin_user):
    def rename(name, **options):
        Route.objects.filter(id=game.state["view"]["place"]["id"]).update(name=name)
        return publish(by=admin_user, **options).number

    return rename


def test_opening_a_journey_adopts_the_live_pack_once_as_an_entry_of_its_own(game, rename_route):
    pack = rename_route("Rota Nova")
    state = game.reload()
    assert (state["pack"], state["view"]["place"]["name"]) == (pack, "Rota Nova")
    assert game.reload() == state
    assert entry_in(Journey.objects.get().log.get(revision=1)).input == AdoptPack(pack=pack)


def test_a_pack_on_the_test_channel_reaches_no_journey(game, rename_route):
    rename_route("Rota Nova", channel=ChannelName.TEST)
    assert game.reload() == game.state


def test_a_rollback_is_adopted_and_the_log_replays_across_packs(game, rename_route, admin_user):
    first = game.state
    pack = rename_route("Rota Nova")
    game.play(EXPLORE)
    game.play_until("exploring")
    assert game.state["pack"] == pack

    roll_back(Pack.objects.get(number=first["pack"]), by=admin_user)
    state = game.reload()
    assert state["pack"] == first["pack"]
    assert state["view"]["place"]["name"] == first["view"]["place"]["name"]
    row = Journey.objects.get()
    assert replay(row) == Save.of(row).state


def test_new_prices_wait_until_the_player_leaves_the_shop(game, admin_user):
    game.play(ENTER_SHOP)
    Item.objects.filter(id="potion").update(price=999)
    pack = publish(by=admin_user).number
    assert game.reload() == game.state
    assert game.play(LEAVE_SHOP)["state"]["pack"] == pack


def test_a_command_chosen_just_before_an_adoption_is_played(game, rename_route):
    on_its_way = game.request(ENTER_SHOP)
    rename_route("Rota Nova")
    assert game.reload()["revision"] == 1
    assert game.send(on_its_way).json()["state"]["revision"] == 2
    assert game.send(command_request(LEAVE_SHOP, 1)).json()["code"] == "stale"


def test_a_command_that_loses_the_race_to_an_adoption_is_played(game, rename_route, monkeypatch):
    pack = rename_route("Rota Nova")
    advance = actions.play_in_place

    def advance_while_another_tab_opens(*arguments):
        game.reload()
        return advance(*arguments)

    monkeypatch.setattr(actions, "play_in_place", advance_while_another_tab_opens)
    state = game.play(ENTER_SHOP)["state"]
    assert (state["revision"], state["pack"], state["view"]["phase"]) == (2, pack, "shopping")


def test_a_fault_in_adopting_is_logged_and_play_goes_on(game, rename_route, monkeypatch, caplog):
    rename_route("Rota Nova")
    monkeypatch.setattr(actions, "play", lambda *_: 1 / 0)
    assert game.reload() == game.state
    assert game.play(ENTER_SHOP)["state"]["revision"] == 1
    assert "could not adopt" in caplog.text


def test_publishing_in_the_admin_reaches_an_open_socket(start_server):
    server = start_server()
    game = RemoteGamer(server).start()
    server.python(RENAME_ROUTES)
    with httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False) as staff, game.open_tab() as tab:
        staff.get(server.admin_link(), follow_redirects=True)
        token = {"X-CSRFToken": staff.cookies["csrftoken"]}
        staff.post(f"{server.url}/admin/packs/pack/publish/", headers=token)
        check_the_tab_follows(game, tab)


def test_a_release_by_another_process_reaches_an_open_socket(redis_url, start_server):
    server = start_server(REDIS_URL=redis_url)
    game = RemoteGamer(server).start()
    with game.open_tab() as tab:
        server.python(RENAME_ROUTES + PUBLISH)
        check_the_tab_follows(game, tab)


def check_the_tab_follows(game, tab):
    state = tab.hear()
    assert (state["type"], state["pack"]) == ("state", game.state["pack"] + 1)
    assert state["view"]["place"]["name"].endswith(" Nova")
    assert tab.ask(game.request(EXPLORE))["type"] == "played"


def test_the_log_tells_of_a_pack_that_was_taken(game, rename_route):
    pack = rename_route("Rota Nova")
    assert f"pacote de conteúdo {pack}" in game.reload()["view"]["log"][-1]["text"]


def test_a_new_alpha_on_this_route_waits_for_the_next_journey(gamer, admin_client):
    game, elsewhere = gamer.start(level=50), gamer.start(region="johto")
    view = game.state["view"]
    Encounter.objects.filter(route=view["place"]["id"], role="alpha").update(level=11)
    forecast = admin_client.get("/admin/packs/pack/publish/").text
    assert "2 jornadas em andamento. 1 recebe a mudança na hora, e 1 espera" in forecast

    admin_client.post("/admin/packs/pack/publish/")
    assert (game.reload()["pack"], elsewhere.reload()["pack"]) == (1, 2)
    game.play({"kind": "travel", "route": view["routes"][1]["id"]})
    assert (game.reload()["pack"], gamer.start().state["pack"]) == (1, 2)


def test_a_mission_holds_a_pack_back_only_once_begun(gamer, admin_user):
    begun, fresh = gamer.start(level=50), gamer.start(level=50)
    Mission.objects.create(id="cem", name="Cem", goal="wins", target=100)
    first = publish(by=admin_user).number
    while not Save.of(Journey.objects.get(id=begun.id)).state.tally.wins:
        begun.play()
    begun.play_until("exploring")
    Mission.objects.filter(id="cem").update(target=200)
    second = publish(by=admin_user).number
    assert (begun.reload()["pack"], fresh.reload()["pack"]) == (first, second)
