"""What each release stored, on a server and in a browser, opens in this one."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.formats.recordings import RELEASES, read
from tests.journeys.gamers import JOURNEYS
from tests.support.pokerpg_screen import Game
from tests.support.server import Server

#: However old the recording, its guest has not been away for long enough to be forgotten.
SEEN_JUST_NOW = "from django.utils.timezone import now; Player.objects.update(last_seen_at=now())"


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def expected(release):
    return json.loads((release / "expected.json").read_text())


@pytest.fixture(scope="module")
def site(release, tmp_path_factory):
    site = Server(tmp_path_factory.mktemp("restored") / "data")
    site.manage("restore", release / "backup.zip")
    return site


@pytest.fixture(scope="module")
def opened(site):
    """Before it is served, since the clock would then close its rooms."""
    return site.python("from tests.formats.community import open_everything; open_everything()")


@pytest.fixture(scope="module")
def server(site, opened):
    site.python(SEEN_JUST_NOW)
    yield site.start()
    site.finish()


def test_a_full_database(opened, expected):
    assert json.loads(opened) == expected["database"]


def test_an_exported_pack(release, site, opened, tmp_path):
    shutil.unpack_archive(release / "content.zip", tmp_path)
    site.python("Item.objects.filter(pk='potion').update(price=1)")
    site.manage("import_content", tmp_path)
    assert site.python("print(Item.objects.get(pk='potion').price)") == "100"


def test_a_browser_with_a_save_of_each_game_and_steps_not_yet_sent(
    release, expected, server, open_page
):
    stored = read(release / "browser.json.gz")
    [origin] = stored["origins"]
    origin["origin"] = server.url
    for cookie in stored["cookies"]:
        cookie["expires"] = -1
    page = open_page(reduced_motion="reduce", storage_state=stored)

    journey = expected["offline_journey"]
    assert Game(page).open(journey["path"]).money == journey["money"]
    on_the_server = page.request.get(journey["path"].replace("/pokerpg/jornada", JOURNEYS)).json()
    assert on_the_server["revision"] >= 3
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    page.goto("/space-hauler/")
    page.get_by_role("button", name="Continuar a viagem").click()
    expect(page.get_by_role("heading", name="Escolha o próximo trecho")).to_be_visible()
    page.goto("/pulo-da-conta/")
    expect(page.locator("#sound")).to_be_checked()
    assert [key for key in page.evaluate("Object.keys(localStorage)") if "damaged" in key] == []


def test_an_exported_journey(release, open_page):
    page = open_page(reduced_motion="reduce")
    page.goto("/pokerpg/offline")
    page.get_by_label("Importar um arquivo").set_input_files(release / "journey.json")
    expect(page.get_by_role("dialog")).to_contain_text("cópia não verificada")
    [card] = page.request.get(JOURNEYS).json()["under_way"]
    assert card["summary"]["name"] == "Brasa"
