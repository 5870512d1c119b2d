"""The story in the draft, the admin, a pack and the API."""

import json
from contextlib import suppress
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.forms import JSONField
from PIL import Image

from accounts.roles import Role
from games.packs.actions import InvalidContentError, publish
from games.packs.actions.refusals import NotReleasedError
from games.packs.published import edition_of
from games.pokerpg.content.sections import SAGA
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save
from games.pokerpg.saga import models
from games.pokerpg.saga.files import default_story
from tests.journeys.gamers import JOURNEYS, Gamer, start_request
from tests.support.finishes import account
from tests.support.saga import story_records
from tests.support.staff import enlist, user_in

ADMIN = "/admin/pokerpg_saga"


@pytest.fixture
def editor(db, client):
    """Signed in to the admin, with the test story in the draft and live."""
    records = story_records(settings={"saga": {"audience": "everyone", "tileset": ""}})
    for table in SAGA.tables:
        table.model.objects.all().delete()
        table.write(records[table.name])
    user = user_in(Role.EDITORS, Role.PUBLISHERS)
    with suppress(NotReleasedError):  # The default story may be this very one.
        publish(by=user, note="A história dos testes.")
    client.force_login(user)
    yield user
    edition_of.cache_clear()


def png(width=256, height=64):
    picture = BytesIO()
    Image.new("RGBA", (width, height), "green").save(picture, "PNG")
    return picture.getvalue()


def test_the_draft_starts_as_the_default_story(db):
    assert SAGA.compile() == default_story()


def test_the_figures_are_counted_and_the_bot_finishes_the_live_story(editor, capsys):
    call_command("check_content", "--json")
    counts = json.loads(capsys.readouterr().out)["counts"]
    assert [n for name, n in counts.items() if name.startswith("saga_")] == [2, 4, 4, 3, 2]
    call_command("autoplay", "--mode", "saga", "--ending", "rio", "--json")
    report = json.loads(capsys.readouterr().out)
    assert (report["won"], report["runs"][0]["saga"]["ending"]) == (1, "rio")


def test_a_problem_blocks_publishing_and_links_to_its_row(editor, client):
    models.MapObject.objects.filter(id="vila.porta").update(to="casa.janela")
    with pytest.raises(InvalidContentError) as refusal:
        publish(by=editor, note="Porta errada.")
    [problem] = refusal.value.problems
    assert problem.row == "Objeto vila.porta (3,4)"
    assert "casa.janela" in client.get(problem.url).text


def test_a_line_is_found_edited_published_and_heard_on_the_next_map(editor, client):
    gamer = Gamer()
    game = gamer.start(mode="saga", companions=["eevee"])
    game.play({"kind": "reply"})
    game.play({"kind": "walk", "steps": "NWW"})
    assert gamer.get(f"{game.path}/saga-map").json()["key"] == game.state["view"]["saga"]["map_key"]
    assert "TTTT" not in json.dumps(game.state)
    assert Gamer().get(f"{game.path}/saga-map").status_code == 404

    found = client.get(f"{ADMIN}/conversation/", {"q": "bichinho"}).text
    assert "1. benta: Entra, bichinho." in found
    assert "Descansar" not in found
    page, script = (
        f"{ADMIN}/conversation/benta/change/",
        models.Conversation.objects.get(id="benta"),
    )
    assert "Linha 1: Não entendi" in client.post(page, {"script": "Benta diz oi"}).text
    edited = script.script.replace("bichinho", "<b>criatura</b>").replace("\n", "\r\n")
    assert client.post(page, {"script": edited}).status_code == 302
    assert "<b>criatura" not in client.get(f"{ADMIN}/conversation/", {"q": "criatura"}).text
    publish(by=editor, note="Outra fala.")

    game.play({"kind": "walk", "steps": "N"})
    game.play({"kind": "interact", "target": "casa.benta"})
    assert game.state["view"]["saga"]["talk"]["lines"][0]["text"] == "Entra, <b>criatura</b>."
    row = Journey.objects.get(id=game.id)
    assert replay(row) == Save.of(row).state


def test_every_table_has_pages_that_open(editor, client):
    for table in SAGA.tables:
        assert client.get(f"{ADMIN}/{table.model._meta.model_name}/").status_code == 200
        assert client.get(table.admin_url(next(iter(table.read())))).status_code == 200


def test_a_list_is_left_to_the_world_editor_and_outlasts_a_save_in_the_admin(editor, client):
    for table in SAGA.tables:
        key, row = next(iter(table.read().items()))
        form = client.get(table.admin_url(key)).context["adminform"].form
        assert not any(isinstance(field, JSONField) for field in form.fields.values())
        shown = {field.name: field.value() for field in form if field.value() is not None}
        assert client.post(table.admin_url(key), shown).status_code == 302, table.name
        assert table.read()[key] == row
    assert "/editor/mundo/#maps/vila" in client.get(f"{ADMIN}/map/vila/change/").text
    assert client.get(f"{ADMIN}/quest/add/").url == "/editor/mundo/#quests"


def test_a_saga_for_testers_is_neither_offered_nor_started_for_others(editor, client):
    client.post(f"{ADMIN}/settings/saga/change/", {"audience": "testers"})
    publish(by=editor, note="Só testadores.")
    guest, tester = Gamer(), Gamer()
    tester.client.force_login(enlist(account("testadora").user, Role.TESTERS))
    for gamer, status in ((guest, 422), (tester, 200)):
        modes = [mode["id"] for mode in gamer.get("/api/pokerpg/creation").json()["modes"]]
        assert ("saga" in modes) == (status == 200)
        assert gamer.post(JOURNEYS, start_request(mode="saga")).status_code == status


def test_an_uploaded_tileset_reaches_the_map_and_a_bad_one_says_why(editor, client):
    def upload(data):
        picture = SimpleUploadedFile("tiles.png", data)
        return client.post(f"{ADMIN}/tileset/add/", {"name": "Verde", "picture": picture})

    assert "100×64" in upload(png(width=100)).text
    for damaged in (b"GIF89a", png()[:60]):
        assert "como um PNG" in upload(damaged).text
    assert upload(png()).status_code == upload(png()).status_code == 302
    key = models.Tileset.objects.get().id
    assert key in client.get(f"{ADMIN}/tileset/{key}/change/").text
    client.post(f"{ADMIN}/settings/saga/change/", {"audience": "everyone", "tileset": key})
    publish(by=editor, note="Tileset.")
    gamer = Gamer()
    assert gamer.get(f"{gamer.start(mode='saga').path}/saga-map").json()["tileset"] == key
    served = gamer.get(f"/pokerpg/saga/tilesets/{key}.png")
    assert Image.open(BytesIO(served.content)).size == (256, 64)
