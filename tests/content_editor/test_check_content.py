"""`check_content` tells scripts what is live and whether it is sound."""

import json

import pytest
from django.core.management import CommandError, call_command

from games.packs.actions import publish
from games.packs.models import Channel
from games.pokerpg.content.models import Route
from games.pokerpg.engine.dex.moves import MOVES

pytestmark = pytest.mark.django_db


def test_the_default_content_is_clean_and_counted(capsys):
    call_command("check_content", "--json")
    report = json.loads(capsys.readouterr().out)
    assert report["problems"] == []
    assert list(report["counts"]) == [
        *("species", "moves_implemented", "abilities_implemented", "routes", "missions", "badges"),
        *("bosses", "saga_chapters", "saga_maps", "saga_characters", "saga_quests", "saga_endings"),
    ]
    assert (report["counts"]["species"], report["counts"]["routes"]) == (1025, 99)
    assert (report["counts"]["badges"], report["counts"]["bosses"]) == (59, 16)
    assert report["counts"]["missions"] == 197
    assert report["counts"]["moves_implemented"] == len(MOVES)
    least = {"chapters": 10, "maps": 36, "characters": 100, "quests": 31, "endings": 4}
    assert [name for name, n in least.items() if report["counts"][f"saga_{name}"] < n] == []


def test_it_counts_the_live_pack_and_not_the_draft(capsys, admin_user):
    def routes():
        call_command("check_content", "--json")
        return json.loads(capsys.readouterr().out)["counts"]["routes"]

    Route.objects.filter(region="kanto", position=4).update(is_retired=True)
    assert routes() == 99
    publish(by=admin_user)
    assert routes() == 98


def test_a_problem_is_printed_and_fails_the_command(capsys, first_route):
    first_route.encounters.all().delete()
    with pytest.raises(CommandError) as failure:
        call_command("check_content", "--json", "--draft")
    assert failure.value.returncode == 1
    assert first_route.name in json.loads(capsys.readouterr().out)["problems"][0]


def test_a_site_with_no_pack_is_told_to_bootstrap(capsys):
    Channel.objects.all().delete()
    with pytest.raises(CommandError):
        call_command("check_content")
    assert "bootstrap" in capsys.readouterr().out
