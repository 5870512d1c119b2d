"""Records this version's stored formats, in place of any earlier recording of the same version:

.venv/bin/pytest tests/formats/record.py
"""

import json
import shutil

from playwright.sync_api import expect

from tests.formats.recordings import RECORDED, VERSION, write
from tests.support.pokerpg_screen import Game
from tests.support.space_hauler import start_run

BOOT_MS = 240_000


def test_record(server, open_page, console_errors, tmp_path):
    folder = tmp_path / VERSION
    folder.mkdir()
    page = open_page(reduced_motion="reduce", service_workers="allow")
    page.context.set_default_timeout(BOOT_MS)
    write(folder / "openapi.json.gz", page.request.get("/api/openapi.json").json())
    journey = play_and_lose_the_server(page, server)

    page.goto("/pokerpg/offline")
    with page.expect_download() as download:
        page.get_by_role("button", name="Exportar a jornada de Brasa").click()
    download.value.save_as(folder / "journey.json")
    write(folder / "browser.json.gz", page.context.storage_state(indexed_db=True))
    page.close()
    console_errors.clear()

    facts = json.loads(server.python("from tests.formats.community import live; live()"))
    expected = {"database": facts, "offline_journey": journey}
    (folder / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")
    server.manage("backup", folder / "backup.zip")
    server.manage("export_content", f"--to={tmp_path / 'content'}")
    shutil.make_archive(folder / "content", "zip", tmp_path / "content")

    shutil.rmtree(RECORDED / VERSION, ignore_errors=True)
    shutil.copytree(folder, RECORDED / VERSION)


def play_and_lose_the_server(page, server):
    """Leaves a save of each game, and a purchase that the server has not heard of."""
    start_run(page)
    page.goto("/pulo-da-conta/")
    page.locator("#sound").evaluate("box => box.click()")
    game = Game(page).start(nickname="Brasa")
    address = page.url
    page.goto("/pokerpg/ajustes")
    page.get_by_role("radio", name="Claro").check()
    page.goto("/pokerpg/offline")
    expect(page.get_by_text("Pronto: este aparelho")).to_be_visible(timeout=BOOT_MS)

    server.stop()
    page.goto(address)
    expect(page.locator(".link-state-words")).to_contain_text("Offline", timeout=BOOT_MS)
    game.settle().buy("Poção")
    return {"path": address.removeprefix(server.url), "money": game.money}
