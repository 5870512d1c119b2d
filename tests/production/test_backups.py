"""`backup` and `restore`, within one kind of database and between the two."""

import json
import stat
from asyncio import to_thread
from zipfile import ZipFile

import httpx
import pytest

from tests.journeys.gamers import RemoteGamer
from tests.offline.devices import Device
from tests.production.load import under_load
from tests.support.server import Installation

AWKWARD_ROWS = r"""
author = Player.objects.create()
text = {"title": "Ação 🎮 \u2028 %s \\N", "details": {"a": [1.5, None]}}
report = Report.objects.create(author=author, game="pokerpg", kind="bug", **text)
Screenshot.objects.create(report=report, position=0, webp=bytes(range(256)))
print(Player.objects.create().pk)
Player.objects.order_by("pk").last().delete()
"""
REPLAYS = """
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save
print({replay(row) == Save.of(row).state for row in Journey.objects.all()})
"""


def rows_in(backup):
    """In no order, as each database sorts text its own way."""
    with ZipFile(backup) as archive:
        return {
            name: sorted(
                json.dumps(json.loads(line), sort_keys=True) for line in archive.open(name)
            )
            for name in archive.namelist()
            if name.startswith("tables/")
        }


def rewritten(backup, file, changes):
    with ZipFile(backup) as source, ZipFile(file, "w") as target:
        for name in source.namelist():
            target.writestr(name, changes.get(name, lambda same: same)(source.read(name)))
    return file


@pytest.fixture(scope="module")
def backup(copy_data):
    data = copy_data()
    Installation(data).manage("backup", data / "backup.zip")
    return data / "backup.zip"


def test_a_site_moves_to_postgresql_with_every_row_its_uploads_and_its_key(
    postgresql_url, start_server, tmp_path
):
    old = start_server()
    gamer = RemoteGamer(old)
    game = gamer.start()
    game.play_until("battle")
    away = Device(gamer.start()).wander(5)
    staff = httpx.Client(trust_env=False)
    staff.get(old.printed_admin_link)
    deleted = int(old.python(AWKWARD_ROWS))
    (old.data / "uploads/mapas").mkdir(parents=True)
    (old.data / "uploads/mapas/vila.png").write_bytes(b"\x89PNG")
    old.stop()
    old.manage("backup", tmp_path / "old.zip")
    assert stat.S_IMODE((tmp_path / "old.zip").stat().st_mode) == 0o600

    new = Installation(tmp_path / "new", DATABASE_URL=postgresql_url)
    new.manage("restore", tmp_path / "old.zip")
    new.manage("backup", tmp_path / "new.zip")
    assert rows_in(tmp_path / "new.zip") == rows_in(tmp_path / "old.zip")
    assert (new.data / "uploads/mapas/vila.png").read_bytes() == b"\x89PNG"
    assert int(new.python("print(Player.objects.create().pk)")) == deleted + 1

    served = start_server(new.data, DATABASE_URL=postgresql_url)
    gamer.client.base_url = served.url
    assert game.reload() == game.state
    game.play()
    assert away.sync()["taken"] == 5
    assert served.python(REPLAYS) == "{True}"
    assert staff.get(f"{served.url}/admin/").status_code == 200


async def test_a_backup_of_sqlite_during_play_is_of_one_instant(start_server, tmp_path):
    await check_a_live_backup(start_server(), tmp_path)


async def test_a_backup_of_postgresql_during_play_is_of_one_instant(
    postgresql_url, start_server, tmp_path
):
    await check_a_live_backup(start_server(DATABASE_URL=postgresql_url), tmp_path)


async def check_a_live_backup(server, tmp_path):
    async with under_load(server, [server.url]):
        await to_thread(server.manage, "backup", tmp_path / "live.zip")
    server.stop()

    copy = Installation(tmp_path / "copy", SECRET_KEY="another")
    restored = copy.attempt("restore", tmp_path / "live.zip")
    assert (restored.returncode, "SECRET_KEY não é a chave" in restored.stderr) == (0, True)
    assert (copy.data / "secret_key").read_text() == (server.data / "secret_key").read_text()
    assert copy.python(REPLAYS) == "{True}"
    ends = "{row.revision == row.log.latest('revision').revision for row in Journey.objects.all()}"
    assert copy.python(f"print({ends})") == "{True}"


def test_nothing_is_overwritten(backup):
    site, before = Installation(backup.parent), backup.read_bytes()
    assert "já existe" in site.attempt("backup", backup).stderr
    assert "já tem tabelas" in site.attempt("restore", backup).stderr
    assert backup.read_bytes() == before


def test_a_bad_file_is_explained_and_leaves_the_database_empty(backup, tmp_path):
    def manifest(**changes):
        return {"manifest.json": lambda text: json.dumps(json.loads(text) | changes)}

    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-100])
    orphan = {"tables/packs_channel.jsonl": lambda text: text.replace(b": 1}", b": 99}")}
    files = {
        "Não deu para ler": tmp_path / "absent.zip",
        "está danificada": tmp_path / "cut.zip",
        "versão mais nova": rewritten(backup, tmp_path / "a.zip", manifest(format=99)),
        "atualize-o": rewritten(backup, tmp_path / "b.zip", manifest(migrations=[["packs", "99"]])),
        "nada foi restaurado": rewritten(backup, tmp_path / "c.zip", orphan),
    }
    site = Installation(tmp_path / "data")
    for words, file in files.items():
        said = site.python(
            "from django.core.management import CommandError, call_command\n"
            "from django.db import connection\n"
            f"try: call_command('restore', {str(file)!r})\n"
            "except CommandError as error: print(error, connection.introspection.table_names())"
        )
        assert words in said
        assert said.endswith("[]")
