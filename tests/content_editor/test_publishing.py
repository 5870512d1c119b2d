"""Players get packs, and only the right people move a channel."""

import pytest
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.core.exceptions import PermissionDenied

from games.packs import actions
from games.packs.defaults import default_edition
from games.packs.editions import Edition
from games.packs.groups import RELEASES
from games.packs.models import ChannelName, Pack, Release
from games.packs.published import edition_on
from games.packs.sections import Section, all_sections
from games.packs.tables import Table
from games.pokerpg.content.models import Item, Route
from games.pokerpg.content.published import content_of, live_pack_number
from games.pokerpg.content.sections import ITEMS
from games.pokerpg.content.shipped import default_content
from tests.content_editor.drafting import potion_price, price_potion, published, published_route

pytestmark = pytest.mark.django_db
TEST = ChannelName.TEST


def test_a_first_start_publishes_the_defaults_and_leaves_an_equal_draft():
    live = edition_on()
    assert published() == default_content()
    assert live.with_draft(all_sections()) is live
    assert Pack.objects.get().digest == default_edition().digest()


def test_an_edit_reaches_players_only_when_published_and_old_packs_stay(admin_user):
    price_potion(7)
    assert potion_price() == 200
    pack = actions.publish(by=admin_user, note="Liquidação")
    assert (live_pack_number(), potion_price()) == (pack.number, 7)
    assert (pack.author_name, pack.note) == ("admin@example.com", "Liquidação")
    assert content_of(1).item_by_id["potion"].price == 200


def test_a_process_reads_a_pack_once(django_assert_num_queries):
    content = content_of(1)
    with django_assert_num_queries(0):
        assert content_of(1) is content


def test_an_invalid_draft_is_refused_with_the_row_and_its_page(admin_user, first_route):
    first_route.encounters.filter(role="resident").delete()
    with pytest.raises(actions.InvalidContentError) as refusal:
        actions.publish(by=admin_user)
    (problem,) = refusal.value.problems
    assert str(problem) == f"Rota {first_route.name} (Kanto): Não tem nenhum morador."
    assert problem.url == f"/admin/pokerpg_content/route/{first_route.id}/change/"
    assert Pack.objects.count() == 1


def test_a_row_that_cannot_even_be_read_is_named(admin_user, first_route):
    Route.objects.filter(id=first_route.id).update(biome="moon")
    with pytest.raises(actions.InvalidContentError, match=f"{first_route.id}.*biome"):
        actions.publish(by=admin_user)


def test_an_unchanged_draft_makes_no_pack(admin_user):
    with pytest.raises(actions.NotReleasedError, match="nada de novo"):
        actions.publish(by=admin_user)


def test_a_broken_section_does_not_block_publishing_another(admin_user, first_route):
    first_route.encounters.all().delete()
    price_potion(7)
    actions.publish(by=admin_user, sections=[ITEMS])
    assert potion_price() == 7
    assert published_route(first_route).residents


def test_a_retired_route_leaves_the_map(admin_user):
    route = Route.objects.get(region="kanto", position=4)
    Route.objects.filter(id=route.id).update(is_retired=True)
    actions.publish(by=admin_user)
    assert published_route(route) is None


def test_a_pack_under_test_waits_for_its_promotion(staff):
    price_potion(7)
    pack = actions.publish(by=staff("publish_pack"), channel=TEST)
    assert (potion_price(), potion_price(TEST)) == (200, 7)
    actions.promote(pack, by=staff("promote_pack"))
    assert potion_price() == 7


def test_the_test_channel_follows_live_unless_it_has_its_own_pack(admin_user):
    price_potion(7)
    actions.publish(by=admin_user)
    assert potion_price(TEST) == 7
    price_potion(8)
    actions.publish(by=admin_user, channel=TEST)
    price_potion(9)
    actions.publish(by=admin_user)
    assert (potion_price(), potion_price(TEST)) == (9, 8)


def test_rolling_back_moves_the_pointer_and_keeps_draft_and_history(admin_user, staff):
    price_potion(7)
    actions.publish(by=admin_user)
    actions.roll_back(Pack.objects.get(number=1), by=staff("roll_back_pack"))
    assert (potion_price(), Item.objects.get(id="potion").price) == (200, 7)
    history = Release.objects.filter(channel="live").values_list("kind", "pack")
    assert list(history) == [("roll_back", 1), ("publish", 2), ("amend", 1)]


def test_rolling_back_is_no_way_round_promotion_nor_the_reverse(admin_user):
    price_potion(7)
    untested = actions.publish(by=admin_user, channel=TEST)
    with pytest.raises(actions.NotReleasedError, match="nunca esteve no ar"):
        actions.roll_back(untested, by=admin_user)
    with pytest.raises(actions.NotReleasedError, match="não está no canal de teste"):
        actions.promote(Pack.objects.get(number=1), by=admin_user)


def test_each_action_needs_its_own_permission(staff):
    price_potion(7)
    editor, pack = staff("publish_pack"), Pack.objects.get()
    for forbidden in (
        lambda: actions.publish(by=staff("promote_pack"), channel=TEST),
        lambda: actions.publish(by=editor),
        lambda: actions.promote(pack, by=editor),
        lambda: actions.roll_back(pack, by=staff("promote_pack")),
    ):
        with pytest.raises(PermissionDenied):
            forbidden()


def test_a_pack_cannot_be_changed_or_deleted():
    pack = Pack.objects.get()
    for attempt in (pack.save, pack.delete):
        with pytest.raises(TypeError, match="history"):
            attempt()


def test_a_release_is_announced_after_its_commit(admin_user, django_capture_on_commit_callbacks):
    layer = get_channel_layer()
    async_to_sync(layer.group_add)(RELEASES, "listener")
    price_potion(7)
    with django_capture_on_commit_callbacks(execute=True):
        actions.publish(by=admin_user)
        assert "listener" not in layer.channels
    heard = async_to_sync(layer.receive)("listener")
    async_to_sync(layer.flush)()
    assert heard == {"type": "pack.released", "channel": "live", "pack": 2}


def test_an_old_pack_is_read_through_its_sections_upgrades():
    def in_cents(records):
        return {
            "prices": {key: {"cents": 100 * row["n"]} for key, row in records["prices"].items()}
        }

    section = Section(
        name="shop",
        title="Loja",
        tables=(Table("prices", Item),),
        load=lambda records: records["prices"],
        validate=lambda edition: (),
        upgrades=(in_cents,),
    )
    old = Edition({"shop": {"format": 1, "tables": {"prices": {"tea": {"n": 2}}}}})
    assert old.load(section) == {"tea": {"cents": 200}}
    assert Edition().load(section) == {}
    with pytest.raises(ValueError, match="versão mais nova"):
        Edition({"shop": {"format": 3, "tables": {}}}).load(section)
