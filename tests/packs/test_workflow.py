"""From the draft to the test channel, to live and back, by real requests."""

import pytest

from accounts.roles import Role
from games.packs import actions
from games.packs.models import AuditEntry, ChannelName, Pack
from games.packs.published import pack_number
from games.packs.status import DraftStatus
from games.pokerpg.content.models import Item, Mission, Route, SpeciesSheet
from games.pokerpg.content.sections import ITEMS, WORLD
from tests.content_editor.drafting import potion_price, price_potion, published, published_route
from tests.content_editor.test_admin import queries_for
from tests.packs.desk import PACKS, Desk

pytestmark = pytest.mark.django_db
TEST = ChannelName.TEST


@pytest.mark.parametrize(
    ("role", "allowed"),
    [
        (Role.EDITORS, {"publish/", "2/discard/", "play/"}),
        (
            Role.PUBLISHERS,
            {"2/put-live/", "1/put-live/", "1/restore/", "2/cancel/", "2/discard/", "play/"},
        ),
        (Role.TRIAGERS, set()),
        (Role.TESTERS, set()),
    ],
)
def test_each_group_may_do_its_own_part_and_no_other(editor, role, allowed):
    price_potion(7)
    editor.send_to_test()
    desk, done = Desk(role), set()
    for path in [
        "publish/",
        "play/",
        "2/cancel/",
        "2/discard/",
        "2/put-live/",
        "1/put-live/",
        "1/restore/",
    ]:
        answer = desk.client.post(f"{PACKS}/{path}")
        if answer.status_code != 403 and "login" not in answer.get("Location", ""):
            done.add(path)
    assert done == allowed


def test_a_broken_section_comes_unticked_and_the_price_fix_goes_alone(
    editor, publisher, first_route
):
    first_route.encounters.filter(role="resident").delete()
    price_potion(7)
    assert editor.form_at("publish/")["sections"] == [ITEMS.name]
    assert "Nada foi publicado" in editor.send_to_test(sections=[ITEMS.name, WORLD.name]).text
    assert "Marque pelo menos uma" in editor.send_to_test(sections=[]).text
    editor.send_to_test()
    assert "<del>200</del> → <ins>7</ins>" in publisher.get("2/put-live/").text
    publisher.post("2/put-live/")
    assert potion_price() == 7
    assert published_route(first_route).residents


def test_a_price_fix_does_not_carry_along_what_was_under_test(editor, publisher, first_route):
    Route.objects.filter(id=first_route.id).update(name="Em obras")
    editor.send_to_test()
    price_potion(7)
    editor.send_to_test(sections=[ITEMS.name])
    publisher.post("3/put-live/")
    assert (potion_price(), published_route(first_route).name) == (7, first_route.name)


def test_nobody_publishes_an_edit_that_they_did_not_see(editor):
    price_potion(7)
    form = editor.form_at("publish/")
    price_potion(70000)
    text = editor.post("publish/", **form, note="Minha nota").text
    assert all(part in text for part in ("O rascunho mudou", "70.000", "Minha nota"))
    assert Pack.objects.count() == 1


def test_promoting_keeps_a_fix_that_went_live_meanwhile(editor, publisher, admin_user):
    price_potion(7)
    editor.send_to_test()
    Item.objects.filter(id="potion").update(price=200, name="Poçãozinha")
    actions.publish(by=admin_user)
    assert "Pacote 4 está no ar" in publisher.post("2/put-live/").text
    potion = published().item_by_id["potion"]
    assert (potion.price, potion.name, pack_number(TEST)) == (7, "Poçãozinha", 4)


def test_a_pack_that_contradicts_a_later_fix_is_refused_by_name(editor, publisher, admin_user):
    price_potion(7)
    editor.send_to_test()
    price_potion(9)
    actions.publish(by=admin_user)
    assert "Item Poção (Preço (₽)) mudou no ar" in publisher.post("2/put-live/").text
    assert potion_price() == 9


def test_a_discarded_test_leaves_the_draft_and_follows_live_again(editor):
    price_potion(7)
    editor.send_to_test()
    editor.post("2/discard/")
    assert (potion_price(TEST), Item.objects.get(id="potion").price) == (200, 7)


def test_rolling_back_offers_to_restore_only_what_it_undid(publisher, admin_user, first_route):
    price_potion(7)
    actions.publish(by=admin_user)
    Route.objects.filter(id=first_route.id).update(name="Em obras")
    assert publisher.post("1/put-live/").redirect_chain == [(f"{PACKS}/1/restore/", 302)]
    publisher.post("1/restore/", **publisher.form_at("1/restore/"))
    assert Item.objects.get(id="potion").price == potion_price() == 200
    assert Route.objects.get(id=first_route.id).name == "Em obras"


def add_route(like):
    route = Route.objects.get(id=like.id)
    route.id, route.position = "kanto-atalho", 50
    route.save()
    Mission.objects.create(id="atalho", name="Atalho", goal="alpha", route=route)


def test_restoring_undoes_every_kind_of_edit_and_can_itself_be_undone(publisher, first_route):
    add_route(first_route)
    first_route.encounters.filter(role="alpha").delete()
    Mission.objects.filter(followers=None).exclude(id="atalho").first().delete()
    SpeciesSheet.objects.filter(id="ditto").update(growth="fast", base_xp=9)
    edited = DraftStatus().draft.digest()

    assert "pacote 2" in publisher.post("1/restore/", **publisher.form_at("1/restore/")).text
    assert DraftStatus().changes == []
    publisher.post("2/restore/", **publisher.form_at("2/restore/"))
    assert DraftStatus().draft.digest() == edited
    assert "não está no canal de teste" in publisher.post("2/put-live/").text


def test_restoring_one_section_never_takes_rows_from_another(publisher, first_route):
    add_route(first_route)
    assert "Inclua também" in publisher.post("1/restore/", sections=[WORLD.name]).text
    assert Mission.objects.filter(id="atalho").exists()


def test_the_log_says_who_did_what_even_after_their_account_is_gone(editor, publisher):
    potion = Item.objects.filter(id="potion").values("name", "description", "category", "position")
    page = "/admin/pokerpg_content/item/potion/change/"
    assert editor.client.post(page, potion.get() | {"price": 7}).status_code == 302
    editor.send_to_test()
    publisher.post("2/put-live/")
    publisher.post("1/put-live/")
    ed, pub = editor.user.username, publisher.user.username
    editor.user.delete()
    assert list(AuditEntry.objects.values_list("author_name", "deed", "pack"))[:4] == [
        (pub, "roll_back", 1),
        (pub, "promote", 2),
        (ed, "test", 2),
        (ed, "edit", None),
    ]
    assert "Item Poção" in publisher.client.get("/admin/packs/auditentry/").text


@pytest.mark.parametrize("page", ["pack", "auditentry", "news"])
def test_a_list_makes_no_query_per_row(publisher, admin_user, page):
    def queries_after_publishing(*prices):
        for price in prices:
            price_potion(price)
            actions.publish(by=admin_user, news=actions.Announcement(title="Oi", body="Oi"))
        return queries_for(publisher.client, f"/admin/packs/{page}/")

    assert queries_after_publishing(1) == queries_after_publishing(2, 3)
