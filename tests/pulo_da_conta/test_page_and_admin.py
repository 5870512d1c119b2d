"""The page, and a tuning's way to it from the admin."""

import gzip
import json

import pytest
from django.conf import settings

from accounts.models import Player
from games.packs.actions import InvalidContentError, publish
from games.packs.editions import Edition
from games.packs.published import edition_of
from games.pulo_da_conta.models import NumberRange, Tuning
from games.pulo_da_conta.sections import RULES, default_records

pytestmark = pytest.mark.django_db
PAGE = "/pulo-da-conta/"
TUNING = "/admin/pulo_da_conta/tuning/game/change/"
DIVISION = "/admin/pulo_da_conta/numberrange/division/change/"
DEFAULTS = default_records()
FORMS = {TUNING: DEFAULTS["tuning"]["game"], DIVISION: DEFAULTS["ranges"]["division"]}


@pytest.fixture(autouse=True)
def forget_packs():
    yield
    edition_of.cache_clear()


def test_the_page_sets_no_cookie_and_makes_no_player(client):
    response = client.get(PAGE)
    assert response.status_code == 200
    assert not response.cookies
    assert not Player.objects.exists()


def test_the_home_page_leads_to_it(client):
    assert f'href="{PAGE}"' in client.get("/").text


def test_the_script_and_all_that_it_imports_are_under_30_kb_gzipped():
    manifest = json.loads((settings.VITE_OUTPUT / "manifest.json").read_text())

    def files_of(name):
        chunk = manifest[name]
        # The site's code for reports is fetched only by someone who reports a crash.
        later = [each for each in chunk.get("dynamicImports", []) if "desk" not in each]
        imported = chunk.get("imports", []) + later
        return {chunk["file"]}.union(*map(files_of, imported))

    files = files_of("static/src/pulo-da-conta/main.ts")
    sizes = [len(gzip.compress((settings.VITE_OUTPUT / file).read_bytes())) for file in files]
    assert sum(sizes) < 30_000


def test_a_tuning_reaches_players_only_once_published(admin_client, client):
    assert admin_client.post(TUNING, FORMS[TUNING] | {"points": 25}).status_code == 302
    assert admin_client.post(DIVISION, FORMS[DIVISION] | {"high": 5}).status_code == 302
    assert client.get(PAGE).context["rules"]["tuning"]["points"] == 10
    assert "Pulo da Conta: Divisão" in admin_client.get("/admin/packs/pack/publish/").text
    admin_client.post("/admin/packs/pack/publish/", {"note": "Mais pontos"})
    rules = client.get(PAGE).context["rules"]
    assert (rules["tuning"]["points"], rules["ranges"]["division"]["high"]) == (25, 5)


@pytest.mark.parametrize(
    ("url", "change", "complaint"),
    [
        (TUNING, {"jump_height": 200}, "use de 228 a 312 px"),
        (TUNING, {"gravity": 2500}, "para reagir"),
        (TUNING, {"braking": 400}, "Aumente a frenagem"),
        (TUNING, {"gravity": 0}, "de 300 a 3000"),
        (TUNING, {"gravity": ""}, "obrigatório"),
        (DIVISION, {"low": 0}, "Comece em 1"),
        (DIVISION, {"low": 9}, "para as contas variarem"),
        (DIVISION, {"limit": 31}, "de 9 a 30"),
    ],
)
def test_the_form_says_why_it_refuses(admin_client, url, change, complaint):
    assert complaint in admin_client.post(url, FORMS[url] | change).text
    assert RULES.compile() == DEFAULTS


def test_a_bad_draft_that_skipped_the_form_is_not_published(admin_user):
    Tuning.objects.update(top_speed=120)
    NumberRange.objects.filter(id="addition").update(high=1)
    with pytest.raises(InvalidContentError) as refusal:
        publish(by=admin_user)
    assert [problem.row for problem in refusal.value.problems] == [
        "Pulo da Conta: Pontuação e física (velocidade máxima)",
        "Pulo da Conta: Soma (maior número)",
    ]


def test_a_pack_older_than_the_game_plays_with_the_defaults():
    assert Edition().load(RULES).tuning.row_spacing == 108
