"""Every file that staff or players may upload is read or refused with a reason."""

import csv
import io
import json
import re
import zipfile
from contextlib import suppress

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from content_editor.spreadsheets.catalogue import SHEETS
from content_editor.spreadsheets.grids import write_xlsx
from games.packs.folders import exported
from games.packs.sections import all_sections
from tests.fuzz.mutations import TEXTS, differences, splinter, spoil, spoilt_json
from tests.reports.reporting import picture, send
from tests.support.members import member

SAGA = "/api/editor/saga"


def upload(data):
    return SimpleUploadedFile("arquivo", data)


def spoilt_csv(random, lines):
    lines = [list(cells) for cells in lines]
    cells = random.choice(lines)
    cells[random.randrange(len(cells))] = random.choice([*TEXTS, *map(str, lines[-1])])
    csv.writer(stream := io.StringIO(), delimiter=";").writerows(lines)
    data = stream.getvalue().encode(random.choice(["utf-8", "utf-16"]), "surrogatepass")
    return splinter(random, data) if random.random() < 0.2 else data


def spoilt_xlsx(random, good):
    if random.random() < 0.1:
        return splinter(random, good)
    with zipfile.ZipFile(io.BytesIO(good)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    name = random.choice([name for name in parts if re.search("sheet1|Strings|workbook", name)])
    value = random.choice(list(re.finditer(rb'(?<=>)[^<]+|(?<==")[^"]+', parts[name])))
    odd = random.choice([*TEXTS, "_x0000_", "_xD800_", "XFD1048576", "d", "e"]).encode(
        errors="replace"
    )
    parts[name] = parts[name][: value.start()] + odd + parts[name][value.end() :]
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return stream.getvalue()


@pytest.mark.parametrize("table", SHEETS)
def test_spreadsheets(fuzz, admin_client, table):
    lines, page = SHEETS[table].export()[:4], f"/admin/planilhas/{table}/"
    workbook, refusals = write_xlsx(table, lines), set()
    for number in fuzz.rounds(8):
        data = spoilt_csv(fuzz.random, lines) if number % 2 else spoilt_xlsx(fuzz.random, workbook)
        with fuzz.trying(number, data if number % 2 else "a workbook"):
            shown = admin_client.post(page, {"upload": upload(data)}).context
            refusals.add("faults" in shown)
            if "plan" in shown:
                form = {"file": shown["file"], "fingerprint": shown["plan"].fingerprint}
                assert admin_client.post(page, form).status_code == 302
    assert True in refusals


def test_content_folders(fuzz, tmp_path):
    tables = [
        (section, name, rows)
        for section in all_sections()
        for name, rows in exported(section, section.compile()).items()
        if rows
    ]
    refusals = 0
    for number in fuzz.rounds(8):
        section, name, rows = fuzz.random.choice(tables)
        key = fuzz.random.choice(sorted(rows))
        row = spoil(fuzz.random, {key: rows[key]})
        others = {other: rows[other] for other in rows if other != key}
        document = {
            "format": section.format,
            "rows": others | row if isinstance(row, dict) else row,
        }
        data = yaml.safe_dump(document).encode()
        (file := tmp_path / str(number) / section.name / f"{name}.yaml").parent.mkdir(parents=True)
        file.write_bytes(splinter(fuzz.random, data) if number % 8 == 0 else data)
        with fuzz.trying(name, list(differences({key: rows[key]}, row))):
            try:
                call_command("import_content", file.parents[1], stdout=io.StringIO())
            except CommandError:
                refusals += 1
    assert refusals


def test_maps_from_tiled(fuzz, admin_client):
    sheets = admin_client.get(f"{SAGA}/draft").json()["sheets"]
    key = min(sheets["maps"], key=lambda key: len("".join(sheets["maps"][key]["rows"])))
    objects = {name: each for name, each in sheets["objects"].items() if each["map"] == key}
    shown, statuses = {"map": sheets["maps"][key], "objects": objects}, set()
    good = admin_client.post(f"{SAGA}/maps/{key}/to-tiled", shown, "application/json").json()
    for _ in fuzz.rounds(80):
        data, changes = spoilt_json(fuzz.random, good), "broken"
        with suppress(ValueError, RecursionError):
            changes = list(differences(good, json.loads(data)))
        with fuzz.trying(changes):
            answer = admin_client.post(f"{SAGA}/maps/{key}/from-tiled", {"file": upload(data)})
            statuses.add(answer.status_code)
    for _ in fuzz.rounds(20):
        spoilt = spoil(fuzz.random, shown)
        with fuzz.trying(list(differences(shown, spoilt))):
            admin_client.post(f"{SAGA}/maps/{key}/to-tiled", json.dumps(spoilt), "application/json")
    assert statuses == {200, 422}


def test_tilesets(fuzz, admin_client):
    pictures = [picture(size=(256, 32), mode=mode) for mode in ("RGBA", "P", "I;16")]
    statuses = set()
    for number in fuzz.rounds(15):
        data = splinter(fuzz.random, fuzz.random.choice(pictures)) if number else pictures[0]
        with fuzz.trying(data):
            form = {"name": "Folha", "picture": upload(data)}
            statuses.add(admin_client.post("/admin/pokerpg_saga/tileset/add/", form).status_code)
    assert statuses == {200, 302}


def test_reports_and_their_pictures(fuzz):
    exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0" + b"\x1a\x01" * 12
    pictures = [picture(kind, exif=exif) for kind in ("PNG", "JPEG", "WEBP")]
    browser, statuses = member("Ana"), set()
    good = {"title": "Travou", "details": [{"label": "Tela", "value": "Loja"}], "error": "Erro"}
    good["save"] = {"id": browser.start().id, "revision": 0}
    for _ in fuzz.rounds(30):
        image, fields = (
            splinter(fuzz.random, fuzz.random.choice(pictures)),
            spoil(fuzz.random, good),
        )
        with fuzz.trying(image):
            statuses.add(send(browser, [image]).status_code)
        with fuzz.trying(fields):
            statuses.add(send(browser, **fields if isinstance(fields, dict) else {}).status_code)
    assert {200, 422} <= statuses
