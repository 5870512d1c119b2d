"""The guide quotes the rules and the live pack, and has no figure of its own."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from django.conf import settings
from pytest_django.asserts import assertContains, assertNotContains

from games.packs.models import Channel
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.saga.story.model import Audience

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("chapter", "figure", "value", "words"),
    [
        ("comecar", "journey.creation.STARTING_MONEY", 7654, "7.654"),
        ("batalha", "battle.luck.LOWEST_ROLL", 61, "61% a 100%"),
        ("mundo", "odds.SHINY", Fraction(1, 8192), "1 em 8.192"),
        ("transformacoes", "battle.gimmicks.gigantamax.Giant.duration", 9, "9 turnos"),
        ("progresso", "career.hall.HALL_SIZE", 41, "41 melhores"),
        ("multiplayer", "room.limits.TURN_SECONDS", 77, "77 segundos"),
    ],
)
def test_a_changed_rule_changes_the_guide(client, monkeypatch, chapter, figure, value, words):
    assertNotContains(client.get(f"/guia/{chapter}/"), words)
    monkeypatch.setattr(f"games.pokerpg.engine.{figure}", value)
    assertContains(client.get(f"/guia/{chapter}/"), words)


def test_no_digit_is_typed_into_the_guide():
    templates = list(Path(settings.BASE_DIR, "templates/guide").rglob("*.html"))
    assert templates
    for template in templates:
        prose = re.sub(r"\{%.*?%\}|\{\{.*?\}\}|<.*?>", "", template.read_text(), flags=re.S)
        assert re.findall(r".*\d.*", prose) == [], template.name


def test_the_guide_shows_the_live_routes_and_bosses(client):
    content = live_content()
    assertContains(client.get("/guia/mundo/"), content.regions[0].routes[0].name)
    assertContains(client.get("/guia/multiplayer/"), content.bosses[-1].name)


def test_a_saga_that_is_only_for_testers_is_not_announced(client, monkeypatch):
    paths = ("/", "/conheca-o-pokerpg/", "/guia/comecar/", "/guia/batalha/")
    for path in paths:
        assertContains(client.get(path), "comitiva")
    content = live_content()
    closed = replace(content, story=replace(content.story, audience=Audience.TESTERS))
    monkeypatch.setattr("games.pokerpg.content.published.content_of", lambda number: closed)
    for path in paths:
        assertNotContains(client.get(path), "comitiva")


def test_there_is_no_guide_before_anything_is_published(client):
    Channel.objects.all().delete()
    assert client.get("/guia/mundo/").status_code == 404
