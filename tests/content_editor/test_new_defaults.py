"""A later release brings its defaults without undoing or shipping staff's work."""

from dataclasses import replace

import pytest

from games.packs import actions, sections
from games.packs.defaults import load_defaults
from games.packs.models import ChannelName
from games.packs.rows import merge_defaults
from games.pokerpg.content import shipped
from games.pokerpg.content.models import Item, Route
from games.pokerpg.content.sections import ITEMS, WORLD
from tests.content_editor.drafting import potion_price, price_potion, published, published_route

pytestmark = pytest.mark.django_db
RELIC = {"name": "Relíquia", "description": "Velha.", "category": "special", "price": 0}
RELIC |= {"position": 99, "is_retired": True}


@pytest.fixture
def release(monkeypatch):
    """Start a version of the site whose defaults differ in these fields of one row."""

    def start(section, table, key, **fields):
        records = sections._sections[section.name].defaults()
        records[table][key] = records[table].get(key, {}) | fields
        changed = replace(section, defaults=lambda: {n: dict(rows) for n, rows in records.items()})
        monkeypatch.setitem(sections._sections, section.name, changed)
        return load_defaults()

    return start


def test_a_second_start_does_nothing():
    assert load_defaults().pack is None


def test_a_new_row_is_published_without_the_unfinished_draft(release, first_route):
    price_potion(7)
    first_route.encounters.all().delete()
    assert release(ITEMS, "items", "relic", **RELIC).pack.number == 2
    assert "relic" in published().item_by_id
    assert potion_price() == 200
    assert Item.objects.get(id="relic").name == "Relíquia"
    assert Item.objects.get(id="potion").price == 7


def test_only_the_fields_that_staff_left_alone_follow_the_defaults(release, admin_user):
    price_potion(7)
    actions.publish(by=admin_user)
    release(ITEMS, "items", "potion", price=250, name="Poçãozinha")
    for potion in (published().item_by_id["potion"], Item.objects.get(id="potion")):
        assert (potion.name, potion.price) == ("Poçãozinha", 7)


def test_a_deleted_row_stays_deleted_even_when_its_default_changes(release, admin_user):
    release(ITEMS, "items", "relic", **RELIC)
    Item.objects.filter(id="relic").delete()
    actions.publish(by=admin_user)
    release(ITEMS, "items", "relic", name="Outra")
    assert "relic" not in published().item_by_id
    assert not Item.objects.filter(id="relic").exists()


def test_new_residents_reach_the_draft_and_the_players(release, first_route):
    residents = [{"species": "ditto", "weight": 3}, {"species": "pidgey", "weight": None}]
    release(WORLD, "routes", first_route.id, residents=residents)
    assert [each.species for each in published_route(first_route).residents] == ["ditto", "pidgey"]
    assert first_route.encounters.get(species="ditto").weight == 3
    assert first_route.encounters.filter(role="alpha").count() == 1


def test_a_pack_under_test_gets_the_defaults_too(release, admin_user):
    price_potion(7)
    actions.publish(by=admin_user, channel=ChannelName.TEST)
    release(ITEMS, "items", "relic", **RELIC)
    assert "relic" in published(ChannelName.TEST).item_by_id
    assert (potion_price(), potion_price(ChannelName.TEST)) == (200, 7)


def test_defaults_that_clash_with_published_edits_wait_in_the_draft(
    release, admin_user, first_route
):
    Route.objects.filter(id=first_route.id).update(max_level=3)
    actions.publish(by=admin_user)
    loaded = release(WORLD, "routes", first_route.id, min_level=4)
    assert [problem.message for problem in loaded.problems] == [
        "O nível mínimo (4) passa do máximo (3)."
    ]
    assert published_route(first_route).min_level == 2
    assert Route.objects.get(id=first_route.id).min_level == 4


def test_a_row_of_staffs_own_keeps_its_id_against_a_new_default():
    assert merge_defaults({"a": {"n": 1}}, before={}, after={"a": {"n": 2}}) == {}


def test_a_new_field_takes_its_default():
    merged = merge_defaults({"a": {"n": 5}}, before={"a": {"n": 1}}, after={"a": {"n": 1, "m": 2}})
    assert merged == {"a": {"n": 5, "m": 2}}


TEA = "{id: tea, name: Chá, description: d, category: healing, price: 1}"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (f"items: [{TEA}]", "format: 1"),
        (f"format: 1\nitems: [{TEA}, {TEA}]", "“tea” está vazio ou repetido"),
        (f"format: 1\nitems: [{TEA.replace('price', 'prize')}]", "“prize” não existe"),
        (f"format: 1\nitems: [{TEA.replace('healing', 'drink')}]", "“tea”, o campo “category”"),
    ],
)
def test_a_mistake_in_a_defaults_file_names_file_and_row(tmp_path, text, complaint):
    (tmp_path / "items.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=f"items.yaml: .*{complaint}"):
        shipped.default_items(tmp_path)
