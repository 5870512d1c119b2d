"""The manifest, and the release that the service worker is told to keep."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.contrib.staticfiles import finders
from PIL import Image

pytestmark = pytest.mark.django_db


@pytest.fixture
def release(client):
    first_line = client.get("/sw.js").text.split("\n")[0]
    return json.loads(first_line.removeprefix("const RELEASE = ").removesuffix(";"))


def file_at(url):
    return finders.find(url.removeprefix("/static/"))


def test_the_manifests_icons_are_what_it_says(client):
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        assert "{}x{}".format(*Image.open(file_at(icon["src"])).size) == icon["sizes"]


def test_a_release_holds_every_game_and_all_that_their_pages_load(client, release):
    pages = [page["url"] for page in release["pages"]]
    assert {"/", "/pokerpg/", "/space-hauler/", "/pulo-da-conta/"} <= set(pages)
    for url in pages:
        text = client.get(url).text
        assert f'<meta name="release" content="{release["id"]}">' in text
        assert set(re.findall(r'"(/static/assets/[^"]+)"', text)) <= {
            *release["files"],
            *release["extras"],
        }
    assert all(map(file_at, release["files"]))


def test_pyodide_and_the_staffs_scripts_are_not_forced_on_anybody(release):
    assert not [url for url in release["files"] if re.search(r"pyodide|/(admin|editor)-", url)]
    assert any(url.endswith(".wasm") for url in release["extras"])


def test_the_engine_is_served_only_under_its_own_version(client, release):
    archive = ZipFile(BytesIO(client.get(release["extras"][-1]).content))
    assert "games/pokerpg/engine/offline/device.py" in archive.namelist()
    assert client.get("/pokerpg/engine/0123456789abcdef.zip").status_code == 404
