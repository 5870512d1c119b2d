"""Staff change the balance in the admin, and players get it from a pack."""

import pytest

from games.packs.actions import InvalidContentError, publish
from games.packs.editions import Edition
from games.packs.published import edition_of
from games.space_hauler.models import Defence, Ship
from games.space_hauler.section import BALANCE, TABLES
from games.space_hauler.shipped import default_balance

pytestmark = pytest.mark.django_db
ADMIN = "/admin/space_hauler"


@pytest.fixture(autouse=True)
def _forget_undone_packs():
    yield
    edition_of.cache_clear()


def submit(client, url, **changes):
    form = client.get(url).context["adminform"].form
    return client.post(url, {field.html_name: field.value() for field in form} | changes)


def live_balance(client):
    return client.get("/space-hauler/balance.json").json()


def test_the_models_hold_every_default_and_their_forms_change_none(admin_client):
    assert live_balance(admin_client) == default_balance()
    for table in TABLES:
        assert admin_client.get(f"{ADMIN}/{table.model._meta.model_name}/").status_code == 200
        first = next(iter(table.read()))
        assert submit(admin_client, table.admin_url(first)).status_code == 302
    assert BALANCE.compile() == default_balance()


def test_an_edit_reaches_players_only_once_published(admin_client, admin_user):
    submit(admin_client, f"{ADMIN}/defence/autocannon/change/", cost=45, name="</script>")
    assert live_balance(admin_client)["defences"]["autocannon"]["cost"] == 40
    publish(by=admin_user)
    assert live_balance(admin_client)["defences"]["autocannon"]["cost"] == 45
    page = admin_client.get("/space-hauler/").text
    assert '"name": "\\u003C/script\\u003E", "cost": 45' in page


@pytest.mark.parametrize(
    ("row", "field", "value"),
    [
        ("defence/autocannon", "reload", 0),
        ("defence/autocannon", "damage", ""),
        ("defence/laser", "range", "nan"),
        ("hardpoint/bow", "arc", 360),
        ("voyage/standard", "spawn_far", 15),
        ("stretch/open", "arc_to", 100),
    ],
)
def test_the_form_refuses(admin_client, row, field, value):
    response = submit(admin_client, f"{ADMIN}/{row}/change/", **{field: value})
    assert list(response.context["adminform"].form.errors) == [field]


def test_rows_are_neither_added_nor_deleted(admin_client):
    assert admin_client.get(f"{ADMIN}/defence/add/").status_code == 403
    assert admin_client.get(f"{ADMIN}/defence/laser/delete/").status_code == 403


@pytest.mark.parametrize(
    ("model", "change", "message"),
    [(Defence, {"range": 0}, "alcance"), (Ship, {"starting_scrap": 10}, "sucata inicial")],
)
def test_an_unplayable_balance_is_not_published(admin_user, model, change, message):
    model.objects.update(**change)
    with pytest.raises(InvalidContentError, match=message):
        publish(by=admin_user)


def test_a_pack_from_before_the_game_plays_on_the_defaults():
    assert Edition().load(BALANCE) == default_balance()
