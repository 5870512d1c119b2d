"""The wheel, installed outside the checkout and served with no Node in reach."""

import json
import re
import subprocess
import sys
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from games.pokerpg.engine.version import rules_version
from tests.journeys.gamers import RemoteGamer
from tests.support.server import ROOT, Server

MOST_BYTES = 100_000_000
PACKAGES = ("accounts", "config", "content_editor", "games", "templates")
GAMES = ("/", "/pokerpg/", "/space-hauler/", "/pulo-da-conta/")


class Installed(Server):
    def spawn(self, *arguments, **streams):
        command = [self.data.parent / "site/bin/fliperama", *arguments]
        return subprocess.Popen(
            command, cwd=self.data.parent, env=self.environment, text=True, **streams
        )


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=ROOT, env={"FLIPERAMA_PREBUILT": "1"}, check=True)
    [file] = folder.iterdir()
    return file


@pytest.fixture(scope="module")
def installed(wheel, copy_data):
    """Its dependencies are the tests' own, which spares a download."""
    folder = copy_data().parent
    options = ["--quiet", "--no-deps", "--no-index", "--no-compile", f"--target={folder / 'site'}"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, wheel], check=True)
    server = Installed(folder / "data", PYTHONPATH=str(folder / "site"), PATH="")
    where = "import config, games; print(config.__file__, games.__file__)"
    paths = server.manage("shell", "--verbosity=0", f"--command={where}").split()
    assert [path.startswith(str(folder)) for path in paths] == [True, True]
    yield server.start()
    server.finish()


def fetch_with_its_files(client, path):
    page = client.get(path).raise_for_status()
    files = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))
    assert files, path
    for file in files:
        client.get(file).raise_for_status()


def test_the_wheel_is_small_and_leaves_out_no_source(wheel):
    assert wheel.stat().st_size < MOST_BYTES
    sources = {
        file.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for file in (ROOT / package).rglob("*")
        if file.is_file() and file.suffix != ".pyc"
    }
    with ZipFile(wheel) as archive:
        assert sources - set(archive.namelist()) == set()


def test_it_serves_the_three_games(installed):
    gamer = RemoteGamer(installed)
    for path in GAMES:
        fetch_with_its_files(RemoteGamer(installed).client, path)
    game = gamer.start()
    game.play_until("battle")
    with game.open_tab() as tab:
        assert tab.first == game.state
    sprite = gamer.get("/pokerpg/sprites/pokemon/pikachu/back?style=animated&shiny=1")
    assert sprite.headers["Content-Type"] == "image/gif"


def test_it_serves_all_that_a_device_keeps_for_offline_play(installed):
    client = RemoteGamer(installed).client
    release, _ = json.JSONDecoder().raw_decode("{" + client.get("/sw.js").text.partition("{")[2])
    for url in (*release["files"], *release["extras"], "/manifest.webmanifest"):
        client.get(url).raise_for_status()
    assert any(url.endswith(".wasm") for url in release["extras"])
    [engine] = [url for url in release["extras"] if rules_version() in url]
    with ZipFile(BytesIO(client.get(engine).content)) as archive:
        assert any("/dex/data/" in name for name in archive.namelist())


def test_it_serves_the_admin_and_the_editors(installed):
    with closing(RemoteGamer(installed).client) as client:
        client.follow_redirects = True
        assert client.get(installed.printed_admin_link).url.path == "/admin/"
        for path in ("/admin/", "/admin/packs/pack/", "/editor/"):
            fetch_with_its_files(client, path)
        editors = set(re.findall(r'href="(/editor/[\w-]+/)"', client.get("/editor/").text))
        assert len(editors) > 1
        for path in editors:
            fetch_with_its_files(client, path)
