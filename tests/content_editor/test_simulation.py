"""“Simular” measures the draft with the real engine."""

import pytest
from django.utils import timezone

from content_editor.models import PATIENCE, Simulation
from content_editor.simulation import actions, measuring
from games.pokerpg.engine.bot.trials import fight
from tests.content_editor.drafting import published
from tests.content_editor.studio import API, Studio

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(measuring, "WILD_FIGHTS", 6)
    monkeypatch.setattr(measuring, "BOSS_FIGHTS", 2)


def finish(studio, route):
    number = studio.simulate(route).json()["id"]
    actions.run_simulation(number)
    return studio.client.get(f"{API}/simulations/{number}").json()


def test_an_untouched_route_measures_the_same_as_the_live_one(admin_client, first_route):
    report = finish(Studio(admin_client), first_route.id)
    assert report["state"] == "done"
    assert [point["level"] for point in report["points"]] == report["levels"]
    assert all(point["draft"] == point["live"] for point in report["points"])
    first, *_, last = (point["live"] for point in report["points"])
    assert first["boss_win_percent"] < last["boss_win_percent"]
    assert first["turns"] > last["turns"]


def test_unsaved_stronger_wilds_win_more_and_pay_more(admin_client, first_route):
    studio = Studio(admin_client).change("routes", first_route.id, min_level=20, max_level=25)
    _, early, *_, late = finish(studio, first_route.id)["points"]
    assert early["draft"]["win_percent"] < early["live"]["win_percent"]
    assert late["draft"]["xp"] > 3 * late["live"]["xp"]


def test_every_route_can_be_fought_on():
    content = published()
    for region in content.regions:
        for seed, route in enumerate(region.routes):
            is_boss = bool(route.legendaries)
            bout = fight(content, region, route, level=route.max_level, seed=seed, is_boss=is_boss)
            assert bout.turns > 0
            assert bout.xp > 0 or not bout.is_won


def test_a_broken_route_is_refused_with_the_reason(admin_client, first_route):
    studio = Studio(admin_client).change("routes", first_route.id, residents=[])
    assert "nenhum morador" in studio.simulate(first_route.id).json()["message"]
    assert "não está no jogo" in studio.simulate("nada").json()["message"]


def test_a_job_is_replaced_by_the_next_and_given_up_when_it_stalls(admin_client, first_route):
    studio = Studio(admin_client)
    first, second = (studio.simulate(first_route.id).json()["id"] for _ in range(2))
    actions.run_simulation(first)
    assert list(Simulation.objects.values_list("pk", "points")) == [(second, [])]
    Simulation.objects.update(advanced_at=timezone.now() - PATIENCE)
    assert admin_client.get(f"{API}/simulations/{second}").json()["state"] == "failed"
