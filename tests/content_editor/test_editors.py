"""Saving and previewing through the editors' API."""

import pytest

from content_editor.pokerpg.rows import TABLES
from games.packs.actions import publish
from games.packs.status import DraftStatus
from games.pokerpg.content.models import Item, Mission, Route
from tests.content_editor.drafting import published
from tests.content_editor.studio import API, Studio

pytestmark = pytest.mark.django_db
FIRST = "kanto-capinzal-do-primeiro-passo"
DITTO = {"species": "ditto", "weight": None}


@pytest.fixture
def studio(admin_client):
    return Studio(admin_client)


def add_shortcut(studio):
    """A route with a mission, after Kanto's first."""
    studio.put("routes", "atalho", studio.rows["routes"][FIRST] | {"name": "Atalho", "position": 2})
    mission = studio.rows["missions"]["kanto-alfa-1"] | {"name": "Corte", "route": "atalho"}
    return studio.put("missions", "corte", mission)


def test_every_shipped_row_passes_the_editors_checks_and_is_written_back_unchanged(studio):
    for table, rows in studio.rows.items():
        for key in rows:
            studio.change(table, key, name="x")
    before = studio.rows
    assert studio.save().status_code == 200
    for table, rows in before.items():
        for key, row in rows.items():
            studio.put(table, key, row)
    assert studio.save().status_code == 200
    assert DraftStatus().changes == []


def test_the_editors_know_every_field_of_their_tables(studio):
    for name, table in TABLES.items():
        assert studio.rows[name] == table.read()


def test_a_new_route_and_its_mission_are_saved_together_and_reach_players(studio, admin_user):
    assert add_shortcut(studio).save().status_code == 200
    publish(by=admin_user)
    assert published().regions[0].routes[1].name == "Atalho"
    assert published().mission_by_id["corte"].route == "atalho"


@pytest.mark.parametrize(
    ("table", "key", "field", "value", "complaint"),
    [
        ("routes", FIRST, "name", "  ", "obrigatório"),
        ("routes", FIRST, "min_level", None, "obrigatório"),
        ("routes", FIRST, "max_level", 101, "100"),
        ("routes", FIRST, "biome", "lua", "escolha válida"),
        ("routes", FIRST, "region", "lua", "não existe"),
        ("routes", FIRST, "residents", [DITTO, DITTO], "duas vezes"),
        ("routes", FIRST, "residents", [DITTO | {"weight": 0}], "Ditto"),
        ("routes", FIRST, "mythicals", ["agumon"], "não existe"),
        ("routes", FIRST, "alpha", {"species": "ditto", "level": None}, "obrigatório"),
        ("missions", "vitorias-1", "target", None, "Diga quanto"),
        ("missions", "vitorias-1", "after", "nada", "não existe"),
        ("items", "ether", "price", 10**30, "999999"),
        ("badges", None, "gifts", [{"item": "nada", "quantity": 1}], "não existe"),
        ("badges", None, "gifts", [{"item": "potion", "quantity": 100}], "99"),
    ],
)
def test_a_bad_value_is_told_in_its_field_and_nothing_is_saved(
    studio, table, key, field, value, complaint
):
    studio.change("items", "potion", price=1)
    studio.change(table, key or min(studio.rows[table]), **{field: value})
    ((faulty, message),) = studio.faults()
    assert faulty == field
    assert complaint in message
    assert [fault["message"] for fault in studio.preview(FIRST)["faults"]] == [message]
    assert DraftStatus().changes == []


@pytest.mark.parametrize("kind", ["final", "sanctuary"])
def test_the_final_route_and_the_sanctuary_stay(studio, kind):
    key = Route.objects.get(region="kanto", kind=kind).id
    row = studio.rows["routes"][key]
    for change in ({"is_retired": True}, {"kind": "ordinary"}, {"region": "johto"}, None):
        studio.put("routes", key, change and row | change)
        assert "não podem sair" in studio.faults()[0][1]


def test_deleting_says_where_a_row_is_used_and_spares_what_was_published(studio, admin_client):
    add_shortcut(studio).save()
    assert "Missão Corte" in studio.put("routes", "atalho", None).faults()[0][1]
    assert studio.put("missions", "corte", None).save().status_code == 200
    assert not Route.objects.filter(id="atalho").exists()
    assert "aposente" in studio.put("missions", "vitorias-3", None).faults()[0][1]
    assert Mission.objects.filter(id="vitorias-3").exists()

    found = admin_client.get(f"{API}/uses/items/potion").json()
    assert found["was_published"]
    assert {use["table"] for use in found["uses"]} >= {"missions", "badges"}


def test_the_later_save_is_told_who_came_first_and_changes_nothing(studio, admin_client):
    late = Studio(admin_client).change("items", "potion", price=2).change("items", "ether", price=2)
    studio.change("items", "potion", price=1).save()
    response = late.save()
    (collision,) = response.json()["collisions"]
    assert (response.status_code, collision["key"]) == (409, "potion")
    assert collision["last_edit"].startswith("admin@example.com, em")
    assert not Item.objects.filter(price=2).exists()


def test_a_new_row_cannot_replace_one_that_took_its_id(studio, admin_client):
    late = add_shortcut(Studio(admin_client))
    add_shortcut(studio).save()
    assert late.save().status_code == 409


def test_an_edit_shows_in_the_admins_history(studio, admin_client):
    studio.change("routes", FIRST, max_level=7, residents=[DITTO]).save()
    text = admin_client.get(f"/admin/pokerpg_content/route/{FIRST}/history/").text
    assert "Nível máximo e Moradores" in text


def test_the_preview_is_the_engines_view_of_unsaved_work(studio):
    residents = [{"species": "ditto", "weight": 1}, {"species": "eevee", "weight": 7}]
    studio.change("routes", FIRST, residents=residents, atmosphere="")
    studio.change("missions", "vitorias-1", target=1234)
    preview = studio.preview(FIRST)
    assert preview["shares"]["ditto"] == {"weight": 1, "percent": 12.5}
    assert preview["asks"]["vitorias-1"] == "Vença 1.234 batalhas"
    assert [(p["key"], p["field"]) for p in preview["problems"]] == [("kanto-especie-1", "species")]
    assert DraftStatus().changes == []
