"""Composing a boss in the admin."""

import pytest
from django.forms import model_to_dict

from games.pokerpg.content import tables
from games.pokerpg.content.boss_models import Boss

pytestmark = pytest.mark.django_db

PAGES = "/admin/pokerpg_content/boss/"


def test_a_boss_is_composed_with_pickers_and_keeps_its_order(admin_client):
    assert "Couraça, Ponto fraco" in admin_client.get(PAGES).text
    path = f"{PAGES}rayquaza/change/"
    form = admin_client.get(path).context["adminform"].form
    weak = [option.data["value"] for option in form["weak_types"] if option.data["selected"]]
    assert weak == ["ice", "rock", "dragon", "electric", "fairy"]

    fields = model_to_dict(Boss.objects.get(pk="rayquaza"))
    five = admin_client.post(path, fields | {"moves": [*fields["moves"], "tackle"]})
    assert "no máximo 4" in five.text
    saved = admin_client.post(path, fields | {"negated_type": "ground", "phase_two": []})
    assert saved.status_code == 302
    row = tables.BOSSES.read()["rayquaza"]
    assert (row["negated_type"], row["phase_two"], row["weather"]) == ("ground", [], None)
