"""Two people on one row of the admin."""

import re

import pytest

from games.pokerpg.content.models import Badge, Item, Mission
from tests.content_editor.pages import OpenForm, page_of
from tests.content_editor.studio import Studio

pytestmark = pytest.mark.django_db
WARNING = "Outra pessoa salvou"


def residents(route):
    return dict(route.encounters.filter(role="resident").values_list("species", "weight"))


def test_the_later_save_is_warned_and_then_keeps_both_peoples_work(admin_client):
    potion = Item.objects.get(id="potion")
    early, late = (OpenForm(admin_client, page_of(potion)) for _ in range(2))
    assert early.save(price=111, category="special", description="<u>Dela</u>")

    assert not late.save(price=222, name="Minha")
    shown = ("admin@example.com, em", "<b>111</b>", "<b>222</b>", "Especial", "&lt;u&gt;Dela")
    for words in (WARNING, *shown):
        assert words in late.text
    assert Item.objects.get(id="potion").price == 111

    assert late.save()
    potion.refresh_from_db()
    assert (potion.name, potion.price, potion.category) == ("Minha", 222, "special")


def test_a_refused_form_does_not_forget_what_it_first_showed(admin_client):
    form = OpenForm(admin_client, page_of(Item.objects.get(id="potion")))
    assert not form.save(price="abc")
    assert WARNING not in form.text
    Item.objects.filter(id="potion").update(name="Outra")
    assert not form.save(price=5)
    assert WARNING in form.text


def test_children_are_merged_even_after_an_editor_has_rewritten_them(admin_client, first_route):
    first, second, third, *rest = residents(first_route)
    late = OpenForm(admin_client, page_of(first_route))
    theirs = {first: 5, **dict.fromkeys(rest), "eevee": 3}
    entries = [{"species": species, "weight": weight} for species, weight in theirs.items()]
    Studio(admin_client).change("routes", first_route.id, residents=entries).save()

    new = 3 + len(rest)
    typed = {f"resident__{new}__species": "ditto", "resident__TOTAL_FORMS": new + 1}
    assert not late.save(resident__1__weight=9, alpha__0__level=11, **typed)
    assert "Eevee, 3" in late.text
    assert late.save()
    assert residents(first_route) == theirs | {second: 9, "ditto": None}
    assert third not in residents(first_route)
    assert first_route.encounters.get(role="alpha").level == 11


def test_children_rewritten_with_no_change_raise_no_alarm(admin_client):
    badge = Badge.objects.filter(gifts__isnull=False).first()
    form = OpenForm(admin_client, page_of(badge))
    Studio(admin_client).change("badges", badge.id, name="Outra").save()
    Badge.objects.filter(id=badge.id).update(name=badge.name)
    assert form.save(gifts__0__quantity=42)
    assert badge.gifts.first().quantity == 42


def test_a_row_deleted_meanwhile_can_be_saved_again(admin_client):
    mission = Mission.objects.create(id="nova", name="N", description="d", goal="wins", target=1)
    form = OpenForm(admin_client, page_of(mission))
    mission.delete()
    assert not form.save(description="Muito trabalho")
    assert "Outra pessoa apagou" in form.text
    assert form.save()
    assert Mission.objects.get(id="nova").description == "Muito trabalho"


def test_an_editable_list_saves_only_what_was_typed_and_warns_of_a_clash(admin_client):
    url = "/admin/pokerpg_content/item/?q=potion"

    def inputs(response):
        tags = re.findall(r'<input[^>]*name="(?:initial-)?form-[^>]*>', response.text)
        found = [dict(re.findall(r'(name|value)="([^"]*)"', tag)) for tag in tags]
        return {each["name"]: each.get("value", "") for each in found} | {"_save": ""}

    page = inputs(admin_client.get(url))
    typed, untouched = page["form-0-id"], page["form-1-id"]
    Item.objects.filter(id__in=[typed, untouched]).update(price=111)
    response = admin_client.post(url, page | {"form-0-price": 222})
    assert "Outra pessoa mudou para 111" in response.text
    assert admin_client.post(url, inputs(response)).status_code == 302
    assert [Item.objects.get(id=key).price for key in (typed, untouched)] == [222, 111]


def test_a_row_in_use_says_where_instead_of_being_deleted(admin_client):
    tea = Item.objects.create(id="tea", name="Chá", category="healing", price=1)
    badge = Badge.objects.first()
    badge.gifts.create(item=tea)
    Mission.objects.filter(id="vitorias-1").update(reward_item=tea)
    for text in (
        admin_client.get(page_of(tea)).text,
        admin_client.post(page_of(tea, "delete"), {"post": "yes"}).text,
    ):
        assert f'href="{page_of(badge)}"' in text
        assert "Missão Primeiros arranhões" in text
    assert Item.objects.filter(id="tea").exists()
