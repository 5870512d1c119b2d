"""Advertising is off until it is configured, and then stays on the pages meant for it."""

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from tests.site.test_pages import GAMES, TEXTS
from tests.support.server import Installation

pytestmark = pytest.mark.django_db

CLIENT = "ca-pub-1234567890123456"
PAGES = TEXTS | GAMES | {"/conta/entrar/", "/relatos/", "/nada/"}
READING = TEXTS - {"/", "/privacidade/", "/termos/", "/contato/"}


@pytest.fixture
def advertising(settings):
    settings.ADSENSE_CLIENT = CLIENT
    settings.ADSENSE_SLOTS = {"guide": "111", "start": "222"}


def pages_with_ads(client):
    answers = {path: client.get(path) for path in PAGES}
    for path, answer in answers.items():
        may_load = "googlesyndication" in answer["Content-Security-Policy"]
        assert may_load == ('name="ad-unit"' in answer.text), path
    return {path for path, answer in answers.items() if 'name="ad-unit"' in answer.text}


def test_there_are_no_ads_by_default(client):
    assert pages_with_ads(client) == set()
    assertNotContains(client.get("/guia/"), "adsense")
    assertContains(client.get("/privacidade/"), "não mostramos anúncios")
    assert client.get("/ads.txt").status_code == 404


def test_ads_are_on_the_pages_of_reading_and_in_pokerpg_alone(client, advertising):
    assert pages_with_ads(client) == READING | {"/pokerpg/"}
    assertContains(client.get("/guia/"), 'data-slot="111"')
    assertContains(client.get("/pokerpg/"), 'data-slot="222"')


def test_under_review_the_site_names_its_account_and_the_game_loads_nothing(client, settings):
    settings.ADSENSE_CLIENT = CLIENT
    assert pages_with_ads(client) == READING
    assertContains(client.get("/"), f'name="google-adsense-account" content="{CLIENT}"')
    line = "google.com, pub-1234567890123456, DIRECT, f08c47fec0942fa0\n"
    assert client.get("/ads.txt").text == line


def test_staff_get_no_ads(client, advertising):
    client.force_login(User.objects.create_user("equipe", is_staff=True))
    assert pages_with_ads(client) == set()


def test_the_privacy_policy_tells_of_the_ads(client, advertising):
    policy = client.get("/privacidade/")
    assertContains(policy, "Google AdSense")
    assertNotContains(policy, "não mostramos anúncios")


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("ADSENSE_CLIENT", "pub-1234567890123456", "por exemplo ca-pub-"),
        ("ADSENSE_SLOT_GUIDE", "111", "só funcionam com ADSENSE_CLIENT"),
    ],
)
def test_a_mistyped_setting_stops_the_start(tmp_path, variable, value, words):
    result = Installation(tmp_path, **{variable: value}).attempt("check")
    assert result.returncode == 1
    assert words in result.stderr
