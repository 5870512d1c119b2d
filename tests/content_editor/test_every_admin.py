"""What must hold of the admin of every published model, whichever game it belongs to."""

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.roles import Role
from games.packs.actions import Announcement, publish
from games.packs.admin import DraftAdmin
from games.packs.sections import all_sections
from games.packs.status import DraftStatus
from games.pokerpg.saga.models import Ending, Tileset
from games.reports.triage.actions import assign
from tests.content_editor.drafting import price_potion
from tests.content_editor.pages import OpenForm, page_of
from tests.reports.reporting import picture, sent
from tests.support.members import member
from tests.support.staff import user_in

pytestmark = pytest.mark.django_db
MODELS = list(dict.fromkeys(table.model for each in all_sections() for table in each.tables))
#: A list that never holds more rows than this needs no search.
FEW = 5
every_model = pytest.mark.parametrize("model", MODELS, ids=lambda model: model._meta.label)


def list_of(model):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")


def fill_the_tables_that_ship_empty():
    """Three rows each, with different people behind them, as a query per row would show."""
    for number in range(3):
        browser, staff = member(f"Ana{number}"), user_in(*Role)
        browser.start()
        assign([sent(browser)], staff, by=staff)
        price_potion(number + 1)
        publish(by=staff, news=Announcement(title=f"Preço {number}", body="Mudou."))
    for number in range(3):
        Ending.objects.create(id=f"fim-{number}", name="Fim", text="Acabou.")
        Tileset.objects.create(id=str(number), name="Folha", png=picture())


def test_no_list_makes_a_query_per_row(admin_client, monkeypatch):
    def queries(model, rows):
        monkeypatch.setattr(admin.site.get_model_admin(model), "list_per_page", rows)
        with CaptureQueriesContext(connection) as made:
            page = admin_client.get(list_of(model), follow=True)
        assert page.context["cl"].result_list, f"{model} has no row to prove it with"
        return len(made)

    fill_the_tables_that_ship_empty()
    for model in admin.site._registry:
        queries(model, 1)
        assert queries(model, 1) == queries(model, 30), model


@every_model
def test_a_row_can_be_found_saved_untouched_and_traced(admin_client, model):
    model_admin, row = admin.site.get_model_admin(model), model.objects.first()
    assert isinstance(model_admin, DraftAdmin)
    assert model_admin.search_fields or model.objects.count() <= FEW
    assert admin_client.get(list_of(model), {"q": "a"}).status_code == 200
    if row is None:
        pytest.skip("It ships with no rows")
    form = OpenForm(admin_client, page_of(row))
    assert form.save(), form.text
    assert DraftStatus().changes == []
    assert "admin" in admin_client.get(page_of(row, "history")).text


@every_model
def test_the_later_of_two_saves_is_warned(admin_client, model):
    row = model.objects.first() or pytest.skip("It ships with no rows")
    form = OpenForm(admin_client, page_of(row))
    shown = (field for field in model._meta.fields if field.name in form.data)
    field = next(f for f in shown if not f.choices and not f.is_relation and not f.primary_key)
    changed = "Outro" if isinstance(getattr(row, field.name), str) else 3
    model.objects.filter(pk=row.pk).update(**{field.name: changed})
    assert not form.save()
    assert "Outra pessoa salvou" in form.text
