"""The world editor's API: forms and text, saving, problems, tests and Tiled."""

import base64
import json
import struct
import zlib
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.roles import Role
from content_editor.world import scripts
from content_editor.world.drafting import Binder, row_of
from content_editor.world.sheets import SHAPES
from games.packs.actions import publish
from games.packs.published import edition_on
from games.pokerpg.content.sections import SAGA
from games.pokerpg.engine.saga.story.reading import read_story
from games.pokerpg.engine.saga.story.script import read_script
from games.pokerpg.saga import models
from games.pokerpg.saga.files import default_story
from games.pokerpg.saga.wording import WORDINGS
from tests.support.saga import story_records
from tests.support.staff import user_in


def unspaced(source):
    return "\n".join(line for line in source.splitlines() if line.strip())


def ground(where):
    rows = [[where.terrains[char] for char in row] for row in where.rows]
    return replace(where, rows=(), terrains={}, props=()), rows, set(where.props)


@pytest.mark.parametrize("load", [default_story, story_records])
def test_a_whole_story_goes_through_the_forms_and_comes_back_the_same(load):
    records = load()
    binder = Binder(records)
    marks = {key: sheet.marks for key, sheet in binder.table("maps").items()}
    again = records | {
        part: {
            key: row_of(sheet, marks.get(getattr(sheet, "map", ""), {}))
            for key, sheet in binder.table(part).items()
        }
        for part in SHAPES
    }
    before, after = read_story(records), read_story(again)
    assert replace(after, maps={}, conversations={}) == replace(before, maps={}, conversations={})
    assert [*map(ground, after.maps.values())] == [*map(ground, before.maps.values())]
    for key, talk in before.conversations.items():
        assert after.conversations[key].script == read_script(unspaced(talk.source), key)
        assert scripts.slips(binder.sheet("conversations", key)) == {}


def test_comments_and_unreadable_lines_are_kept():
    source = "# Rever.\npichu: Oi.\n* Tchau.\n  # Só aqui.\n  dance 3\n# Fim.\n"
    sheet = scripts.read_conversation(source)
    assert scripts.write_conversation(sheet) == source
    assert list(scripts.slips(sheet)) == [(1, 0)]


class Desk:
    """One person's open editor."""

    def __init__(self, client):
        self.client = client
        self.sheets = client.get("/api/editor/saga/draft").json()["sheets"]
        self.edits = {part: {} for part in SHAPES}

    def put(self, table, key, row):
        self.edits[table][key] = {"base": self.sheets[table].get(key), "row": row}
        return self

    def change(self, table, key, **fields):
        return self.put(table, key, self.sheets[table][key] | fields)

    def send(self, path, body, method="post"):
        call = getattr(self.client, method)
        return call(f"/api/editor/saga/{path}", body, content_type="application/json")

    def save(self):
        return self.send("draft", self.edits, "patch")

    def problems(self):
        return self.send("problems", self.edits).json()

    def act(self, before, **act):
        asked = {"edits": self.edits, "state": before.get("state", ""), "known_map": ""}
        return self.send("rehearsal", asked | {"act": act}).json()

    def exported(self):
        objects = {key: o for key, o in self.sheets["objects"].items() if o["map"] == "vila"}
        shown = {"map": self.sheets["maps"]["vila"], "objects": objects}
        return self.send("maps/vila/to-tiled", shown).json(), objects

    def imported(self, file):
        content = file if isinstance(file, bytes) else json.dumps(file).encode()
        upload = SimpleUploadedFile("vila.tmj", content)
        return self.client.post("/api/editor/saga/maps/vila/from-tiled", {"file": upload}).json()


@pytest.fixture
def desk(db, client):
    records = story_records(settings={"saga": {"audience": "everyone", "tileset": ""}})
    for table in SAGA.tables:
        table.model.objects.all().delete()
        table.write(records[table.name])
    user = user_in(Role.EDITORS, Role.PUBLISHERS)
    publish(by=user, note="A história dos testes.")
    client.force_login(user)
    desk = Desk(client)
    desk.user = user
    return desk


def test_painting_over_half_a_mark_keeps_it_and_a_second_editor_is_held(desk, client):
    other, before = Desk(client), models.Map.objects.get(id="vila").rows
    rows = desk.sheets["maps"]["vila"]["rows"]
    assert desk.change("maps", "vila", rows=["~~TTTTTs:TTTTT", *rows[1:]]).save().status_code == 200
    assert read_story(SAGA.compile()).objects["vila.norte"].variants[0].cells == ((7, 0), (8, 0))
    told = WORDINGS["maps"].summaries["rows"](before, models.Map.objects.get(id="vila").rows)
    assert told == "4 casas pintadas: Água (2), Areia (1), Trilha de terra (1)"
    assert other.change("maps", "vila", name="Outra").save().status_code == 409


def test_a_published_object_is_removed_but_a_published_quest_stays(desk, client):
    assert Desk(client).put("quests", "ninho", None).save().status_code == 422
    desk.put("conversations", "vila.bau", None)
    assert [(each["table"], each["key"]) for each in desk.problems()] == [("objects", "vila.bau")]
    assert desk.put("objects", "vila.bau", None).save().status_code == 200
    assert client.get("/admin/packs/pack/publish/").status_code == 200
    publish(by=desk.user, note="Sem o baú.")
    assert "vila.bau" not in edition_on().load(SAGA).objects


def test_a_problem_names_its_line_and_what_would_be_misread_is_not_saved(desk, client):
    lines = [
        {"kind": "answer", "text": "Oi", "body": [{"kind": "say", "speaker": "x", "text": "?"}]}
    ]
    [problem] = desk.change(
        "conversations", "lairon", lines=[*desk.sheets["conversations"]["lairon"]["lines"], *lines]
    ).problems()
    assert (problem["path"], problem["blocks_saving"]) == ([3, 0], False)
    desk.change("conversations", "lairon", lines=[{"kind": "answer", "text": "[rir] Oi"}])
    assert "“[”" in desk.save().json()["faults"][0]["message"]
    assert client.get("/editor/mundo/").status_code == 200


def test_the_graph_follows_answers_and_fights(desk):
    first, fight, *_ = desk.send("graph", desk.sheets["conversations"]["lairon"]).json()
    assert [way["path"] for way in first["ways"]] == [[1], [2]]
    assert [way["turn"] for way in fight["ways"]] == ["won", "lost"]


@pytest.mark.parametrize(
    ("is_won", "said"), [(True, "Vou com você."), (False, "De pé. Outra hora.")]
)
def test_a_rehearsal_starts_anywhere_and_asks_who_won(desk, is_won, said):
    past = [{"verb": "set", "subject": "primo"}]
    view = desk.act(
        {}, kind="start", species="eevee", chapter=1, spot="vila.lairon", talk="", past=past
    )
    assert view["flags"] == {"primo": 1}
    view = desk.act(desk.act(view, kind="interact", target="vila.lairon"), kind="reply", answer=0)
    assert (view["pause"], view["foes"]) == ("fight", ["lairon"])
    assert desk.act(view, kind="verdict", is_won=is_won)["saga"]["talk"]["lines"][0]["text"] == said
    assert desk.act({"state": "{}"}, kind="reply")["code"] == "unplayable"


def test_a_map_comes_back_from_tiled_however_it_was_saved(desk):
    file, objects = desk.exported()
    vila = desk.sheets["maps"]["vila"]
    same = {"rows": vila["rows"], "props": vila["props"], "objects": objects}
    assert desk.imported(file) == same
    tiles, *others = file["layers"]
    flipped = struct.pack(f"<{len(tiles['data'])}I", *(n | 1 << 31 for n in tiles["data"]))
    packed = tiles | {
        "compression": "zlib",
        "data": base64.b64encode(zlib.compress(flipped)).decode(),
    }
    grouped = {"layers": [{"type": "group", "layers": [packed, *others]}]}
    assert (
        desk.imported(file | grouped | {"tilesets": [{"firstgid": 1, "source": "fliperama.tsx"}]})
        == same
    )

    stray = {"type": "objectgroup", "objects": [{"name": "a", "class": "npc", "x": 0, "y": 0}]}
    for change, reason in [
        ({"infinite": True}, "infinitos"),
        ({"orientation": "isometric"}, "ortogonais"),
        ({"width": 500}, "máximo"),
        ({"width": 3}, "danificada"),
        ({"layers": None}, "“layers”"),
        ({"layers": [packed | {"compression": "zstd"}]}, "zstd"),
        ({"layers": [tiles, stray]}, "“npc”"),
        ({"tilesets": [{"firstgid": 1, "name": "outro"}]}, "casa 0,0"),
    ]:
        assert reason in desk.imported(file | change)["message"]
    assert "linha 2" in desk.imported(b'{"width": 3,\n}')["message"]
    assert "Exportar como" in desk.imported(b"<?xml?><map/>")["message"]
