"""Staff edit and publish through real requests."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.packs.actions import publish
from games.packs.models import ChannelName, Pack
from games.pokerpg.content.models import Encounter, Item, Region, Route, SpeciesSheet
from tests.content_editor.drafting import potion_price, price_potion, published, published_route

pytestmark = pytest.mark.django_db
ADMIN = "/admin/pokerpg_content"
PUBLISH = "/admin/packs/pack/publish/"


def page_of(row):
    return f"{ADMIN}/{row._meta.model_name}/{row.pk}/change/"


def submit(client, url, **changes):
    """Post the page's form as it came, but for `changes`, in whose names "__" stands for "-"."""
    context = client.get(url).context
    forms = [context["adminform"].form]
    for inline in context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset.forms]
    data = {field.html_name: field.value() for form in forms for field in form}
    data |= {name.replace("__", "-"): value for name, value in changes.items()}
    return client.post(url, {name: value for name, value in data.items() if value is not None})


def new_resident(route, species, **fields):
    index = route.encounters.filter(role="resident").count()
    row = {"species": species, **fields}
    return {"resident__TOTAL_FORMS": index + 1} | {f"resident__{index}__{n}": row[n] for n in row}


def test_a_new_resident_is_saved_published_and_met(admin_client, first_route):
    changes = new_resident(first_route, "ditto", weight=5)
    assert submit(admin_client, page_of(first_route), _publish="", **changes).url == PUBLISH
    assert f"Rota {first_route.name}" in admin_client.get(PUBLISH).text
    assert "já está no ar" in admin_client.post(PUBLISH, {"note": "Ditto"}, follow=True).text
    last = published_route(first_route).residents[-1]
    assert (last.species, last.weight) == ("ditto", 5)


def test_saving_a_page_untouched_changes_nothing(admin_client, final_route):
    potion, ditto = Item.objects.get(id="potion"), SpeciesSheet.objects.get(id="ditto")
    for row in (final_route, final_route.region, potion, ditto):
        assert submit(admin_client, page_of(row)).status_code == 302
    assert "Tudo publicado" in admin_client.get("/admin/").text


@pytest.mark.parametrize(
    ("species", "complaint"),
    [("agumon", "não existe"), ("gengarmega", "durante a batalha"), ("pidgey", "já está na lista")],
)
def test_a_bad_resident_is_refused_in_its_row(admin_client, first_route, species, complaint):
    response = submit(admin_client, page_of(first_route), **new_resident(first_route, species))
    assert complaint in response.text


def test_a_dot_in_a_whole_number_marks_its_thousands(admin_client, first_route):
    submit(admin_client, page_of(Item.objects.get(id="potion")), price="2.000")
    assert Item.objects.get(id="potion").price == 2000
    submit(admin_client, page_of(first_route), **new_resident(first_route, "ditto", weight="1.000"))
    assert first_route.encounters.get(species="ditto").weight == 1000


def test_a_route_has_one_alpha(admin_client, first_route):
    second = {"alpha__TOTAL_FORMS": 2, "alpha__1__species": "ditto", "alpha__1__level": 9}
    assert submit(admin_client, page_of(first_route), **second).status_code == 200
    assert first_route.encounters.filter(role="alpha").count() == 1


def test_a_new_route_joins_its_region_before_the_final_one(admin_client):
    fields = {"id": "kanto-atalho", "name": "Atalho", "region": "kanto", "position": 50}
    fields |= {"biome": "cave", "atmosphere": "Escuro.", "unlock_level": 45}
    fields |= {"min_level": 45, "max_level": 50, "resident__TOTAL_FORMS": 1}
    submit(admin_client, f"{ADMIN}/route/add/", resident__0__species="ditto", **fields)
    Encounter.objects.filter(role="mythical").delete()
    admin_client.post(PUBLISH)
    assert published().regions[0].routes[-3].id == "kanto-atalho"


def test_starters_keep_the_order_in_which_they_were_picked(admin_client):
    submit(admin_client, page_of(Region.objects.get(id="kanto")), starters=["pikachu", "eevee"])
    assert Region.objects.get(id="kanto").starters == ["pikachu", "eevee"]


def test_an_invalid_draft_is_not_published_and_the_note_is_kept(admin_client, first_route):
    first_route.encounters.filter(role="resident").delete()
    text = admin_client.post(PUBLISH, {"note": "Minha nota"}).text
    assert (
        f'<a href="{page_of(first_route)}#resident-group">Rota {first_route.name} (Kanto)</a>'
        in text
    )
    assert "Nada foi publicado" in text
    assert "Minha nota" in text
    assert Pack.objects.count() == 1
    assert "Não tem nenhum morador" in admin_client.get(page_of(first_route)).text


def test_shares_follow_the_weights(admin_client, first_route):
    first_route.encounters.filter(role="resident").delete()
    for species, weight in (("ditto", 1), ("eevee", 7)):
        first_route.encounters.create(role="resident", species=species, weight=weight)
    text = admin_client.get(page_of(first_route)).text
    assert "12,5% (peso\xa01)" in text
    assert "87,5% (peso\xa07)" in text


def test_an_editor_reaches_only_the_test_channel(client, staff):
    price_potion(7)
    client.force_login(staff("change_item"))
    assert client.post(PUBLISH).status_code == 403
    client.force_login(staff("publish_pack"))
    assert "canal de teste" in client.post(PUBLISH, follow=True).text
    assert client.post("/admin/packs/pack/2/put-live/").status_code == 403
    assert (potion_price(), potion_price(ChannelName.TEST)) == (200, 7)
    client.force_login(staff("promote_pack"))
    client.post("/admin/packs/pack/2/put-live/")
    assert potion_price() == 7


def test_the_right_to_change_a_route_covers_its_encounters(client, staff, first_route):
    for permission, residents in (("view_route", 0), ("change_route", 1)):
        client.force_login(staff(permission))
        submit(client, page_of(first_route), **new_resident(first_route, "ditto"))
        assert first_route.encounters.filter(species="ditto").count() == residents


def test_the_history_rolls_back_after_showing_what_changes(admin_client, admin_user):
    price_potion(7)
    publish(by=admin_user)
    back = "/admin/packs/pack/1/put-live/"
    assert back in admin_client.get("/admin/packs/pack/").text
    assert "Item Poção" in admin_client.get(back).text
    assert potion_price() == 7
    admin_client.post(back)
    assert potion_price() == 200
    assert "voltou atrás" in admin_client.get("/admin/packs/pack/1/change/").text


def test_a_published_row_keeps_its_id_and_cannot_be_deleted(admin_client):
    submit(admin_client, page_of(Item.objects.get(id="potion")), id="other")
    assert not Item.objects.filter(id="other").exists()
    Item.objects.create(id="tea", name="Chá", category="healing", price=1)
    for key, status in (("potion", 403), ("tea", 302)):
        response = admin_client.post(f"{ADMIN}/item/{key}/delete/", {"post": "yes"})
        assert response.status_code == status


def test_a_new_row_cannot_take_an_id_in_use(admin_client):
    fields = {"id": "potion", "name": "Outra", "category": "healing", "description": "d"}
    assert submit(admin_client, f"{ADMIN}/item/add/", price=1, **fields).status_code == 200
    assert Item.objects.get(id="potion").name == "Poção"


@pytest.mark.parametrize(
    ("term", "found"),
    [("FLABÉBÉ", ["flabebe"]), ("#025", ["pikachu"]), ("mew", ["mewtwo", "mew"]), ("??", [])],
)
def test_the_picker_finds_playable_species_by_name_or_number(admin_client, term, found):
    answer = admin_client.get(f"{ADMIN}/speciessheet/search/", {"term": term}).json()
    assert [result["id"] for result in answer["results"]] == found


def test_routes_are_found_by_who_lives_there(admin_client, final_route):
    listed = admin_client.get(f"{ADMIN}/route/", {"q": "Mewtwo"}).context["cl"].result_list
    assert list(listed) == [final_route]


def test_the_admin_says_that_figures_are_estimated(admin_client):
    for url in ("/admin/", f"{ADMIN}/speciessheet/"):
        assert "manage.py import_pokeapi" in admin_client.get(url).text


def test_what_staff_type_stays_text(admin_client, admin_user, first_route):
    for model in (Item, Region, Route):
        model.objects.update(name="<u>x</u>")
    urls = [PUBLISH, page_of(first_route), *(f"{ADMIN}/{n}/" for n in ("item", "region", "route"))]
    pages = [admin_client.get(url).text for url in urls]
    publish(by=admin_user, note="<u>x</u>")
    pages += [
        admin_client.get(f"/admin/packs/pack/{n}").text for n in ("", "2/change/", "2/put-live/")
    ]
    for text in pages:
        assert "&lt;u&gt;x" in text
        assert "<u>x" not in text


def queries_for(client, url):
    client.get(url)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)


@pytest.mark.parametrize(
    ("model", "term"),
    [("route", "Mewtwo"), ("region", "Kanto"), ("item", "potion"), ("speciessheet", "Ditto")],
)
def test_a_list_makes_no_query_per_row(admin_client, model, term):
    url = f"{ADMIN}/{model}/"
    assert queries_for(admin_client, url) == queries_for(admin_client, f"{url}?q={term}")


def test_a_routes_page_makes_no_query_per_encounter(admin_client, first_route, final_route):
    few, many = (queries_for(admin_client, page_of(row)) for row in (first_route, final_route))
    assert few == many


def test_a_route_whose_species_left_the_dex_can_still_be_mended(admin_client, first_route):
    first_route.encounters.create(role="resident", species="agumon")
    assert "“agumon” não existe" in admin_client.get(page_of(first_route)).text
