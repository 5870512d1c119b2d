"""A pack goes live at its time, once, unless something stands in its way."""

import pytest
from django.conf import settings
from django.utils import timezone

from games.packs import actions, tasks
from games.packs.models import Release, Schedule
from games.pokerpg.content.sections import ITEMS
from tests.content_editor.drafting import potion_price, price_potion

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def scheduled(editor, publisher):
    price_potion(7)
    editor.send_to_test()
    text = publisher.post("2/put-live/", later="", due_at="2090-01-31T09:30").text
    assert "31/01/2090 às 09:30" in text


def sweep_when_due():
    Schedule.objects.update(due_at=timezone.now())
    tasks.promote_due_packs()


def test_it_waits_for_its_time_in_brasilia_and_then_goes_live_once():
    assert Schedule.objects.get().due_at.isoformat() == "2090-01-31T12:30:00+00:00"
    assert tasks.promote_due_packs.name in [
        e["task"] for e in settings.CELERY_BEAT_SCHEDULE.values()
    ]
    tasks.promote_due_packs()
    assert potion_price() == 200
    sweep_when_due()
    sweep_when_due()
    assert potion_price() == 7
    assert Release.objects.filter(kind="promote").count() == 1


def test_a_cancelled_one_never_does(publisher):
    publisher.post("2/cancel/")
    sweep_when_due()
    assert potion_price() == 200


@pytest.mark.parametrize(
    ("due_at", "complaint"),
    [
        ("9999-12-31T23:59", "Confira o ano"),
        ("2020-01-01T10:00", "ainda não passou"),
        ("amanhã", "válida"),
        ("", "obrigatório"),
    ],
)
def test_a_bad_time_changes_nothing(publisher, due_at, complaint):
    assert complaint in publisher.post("2/put-live/", later="", due_at=due_at).text
    assert (Schedule.objects.get().state, potion_price()) == ("waiting", 200)


def test_one_promoted_by_hand_and_rolled_back_does_not_return(publisher):
    publisher.post("2/put-live/")
    publisher.post("1/put-live/")
    sweep_when_due()
    assert potion_price() == 200


def test_it_keeps_its_time_when_the_next_test_begins(editor):
    price_potion(8)
    editor.send_to_test()
    sweep_when_due()
    assert (potion_price(), potion_price("test")) == (7, 8)


def test_it_survives_new_defaults():
    def rename(edition):
        items = edition.records(ITEMS)["items"]
        potion = items["potion"] | {"name": "Elixir"}
        return edition.with_tables(ITEMS, {"items": items | {"potion": potion}})

    actions.amend(rename, note="")
    sweep_when_due()
    assert potion_price() == 7


def test_a_conflict_stops_it_and_the_board_says_why(publisher, admin_user):
    price_potion(9)
    actions.publish(by=admin_user)
    sweep_when_due()
    assert potion_price() == 9
    assert "mudou no ar" in publisher.get().text


def test_it_needs_its_author_still_to_be_a_publisher(publisher):
    publisher.user.groups.clear()
    sweep_when_due()
    assert (Schedule.objects.get().state, potion_price()) == ("failed", 200)
