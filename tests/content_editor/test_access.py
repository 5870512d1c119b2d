"""Who may open the workbench, and what each person is shown."""

import re

import pytest
from django.test import Client

from accounts.roles import Role
from config.api import api
from content_editor.navigation import EDITORS
from games.pokerpg.content.models import Badge, Item
from tests.content_editor.drafting import price_potion
from tests.content_editor.pages import OpenForm, page_of
from tests.content_editor.studio import API, Studio
from tests.support.staff import user_in

pytestmark = pytest.mark.django_db
PAGES = ["/editor/", *(f"/editor/{editor.slug}/" for editor in EDITORS)]


def editor_routes():
    for template, operations in api.get_openapi_schema()["paths"].items():
        if template.startswith("/api/editor/"):
            yield from ((verb.upper(), re.sub(r"{\w+}", "1", template)) for verb in operations)


def test_nothing_of_the_workbench_answers_anybody_but_staff(client):
    routes = list(editor_routes())
    assert ("PATCH", f"{API}/draft") in routes
    for status in (401, 403):
        assert {client.generic(verb, path).status_code for verb, path in routes} == {status}
        assert all(client.get(page).url.startswith("/admin/login/") for page in PAGES)
        client.force_login(user_in(Role.TESTERS))


def test_a_save_needs_the_csrf_token(admin_user):
    client = Client(enforce_csrf_checks=True)
    client.force_login(admin_user)
    assert Studio(client).change("items", "potion", price=1).save().json()["code"] == "csrf"


@pytest.mark.parametrize(("role", "price"), [(Role.EDITORS, 1), (Role.PUBLISHERS, 200)])
def test_editors_save_and_publishers_only_look(client, role, price):
    client.force_login(user_in(role))
    assert client.get("/editor/precos/").status_code == 200
    Studio(client).change("items", "potion", price=1).save()
    assert Item.objects.get(id="potion").price == price


def test_the_right_to_change_neither_adds_nor_deletes(client, staff):
    Item.objects.create(id="tea", name="Chá", description="d", category="healing", price=1)
    client.force_login(staff("change_item"))
    assert Studio(client).put("items", "tea", None).save().status_code == 403
    studio = Studio(client)
    assert studio.put("items", "coffee", studio.rows["items"]["tea"]).save().status_code == 403


def test_an_editor_changes_a_badges_gifts_in_the_admin(client):
    client.force_login(user_in(Role.EDITORS))
    badge = Badge.objects.filter(gifts__isnull=False).first()
    assert OpenForm(client, page_of(badge)).save(gifts__0__quantity=42)
    assert badge.gifts.first().quantity == 42


def test_a_triager_sees_reports_and_no_draft(client):
    price_potion(7)
    client.force_login(user_in(Role.TRIAGERS))
    text = client.get("/editor/").text
    assert "Relatos novos" in text
    assert "Poção" not in text
    assert client.get("/editor/rotas/").status_code == 403
    assert client.get(f"{API}/draft").status_code == 403


def test_the_dashboard_links_changes_and_problems_to_their_fields(client, first_route):
    price_potion(7)
    first_route.encounters.filter(role="resident").delete()
    client.force_login(user_in(Role.EDITORS))
    text = client.get("/editor/").text
    assert f'href="/editor/rotas/#{first_route.id}/residents"' in text
    assert 'href="/editor/precos/#potion"' in text
    assert "Pacote 1" in text
    assert "Relatos novos" not in text
