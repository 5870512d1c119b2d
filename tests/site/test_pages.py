"""The site's pages of text answer, link to each other, and are described to other sites."""

import re
from datetime import timedelta
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.robotparser import RobotFileParser

import pytest
from django.conf import settings as django_settings
from django.contrib.staticfiles import finders
from django.utils import timezone
from PIL import Image
from pytest_django.asserts import assertContains, assertNotContains

from accounts.players import GUEST_COOKIE
from games.packs.models import News
from games.packs.news_page import NOTES_A_PAGE

pytestmark = pytest.mark.django_db

SITE = "http://testserver"
GAMES = {"/pokerpg/", "/space-hauler/", "/pulo-da-conta/"}
CHAPTERS = ("comecar", "batalha", "mundo", "transformacoes", "progresso", "multiplayer")
FOOTER = {"/guia/", "/sobre/", "/privacidade/", "/termos/", "/contato/"}
TEXTS = {"/", "/conheca-o-pokerpg/", "/novidades/", *FOOTER, *(f"/guia/{c}/" for c in CHAPTERS)}
CLIENT = Path(django_settings.BASE_DIR, "static/src/pokerpg")


class Tags(HTMLParser):
    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200
        self.found = []
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        self.found.append(dict(attrs))

    def values(self, name, /, **where):
        matching = [tag for tag in self.found if where.items() <= tag.items()]
        return [tag[name] for tag in matching if name in tag]


def test_the_sitemap_lists_every_page_and_robots_may_read_them(client):
    listed = re.findall(r"<loc>(.*?)</loc>", client.get("/sitemap.xml").text)
    assert sorted(listed) == sorted(SITE + path for path in TEXTS | GAMES)
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.site_maps() == [f"{SITE}/sitemap.xml"]
    assert all(robots.can_fetch("*", address) for address in listed)
    assert not robots.can_fetch("*", f"{SITE}/conta/entrar/token/")


def test_every_link_leads_to_a_page_a_heading_or_a_screen_of_the_game(client):
    pages = {path: Tags(client.get(path)) for path in TEXTS}
    screens = re.findall(r"^  (\w+): \{$", (CLIENT / "hub/screens.ts").read_text(), re.M)
    links = {
        urljoin(path, link)
        for path, page in pages.items()
        for link in page.values("href") + page.values("src")
    }
    assert links >= TEXTS | GAMES
    for link in links:
        address = urlsplit(link.removeprefix(SITE))
        assert not address.netloc, link
        if address.fragment:
            assert address.fragment in pages[address.path].values("id"), link
        elif screen := re.fullmatch(r"/pokerpg/(\w+)", link):
            assert screen[1] in screens
        elif address.path not in pages:
            assert client.get(link, follow=True).status_code == 200, link


def test_the_site_and_the_game_link_the_same_pages_in_their_footers(client):
    assert set(Tags(client.get("/termos/")).values("href")) >= FOOTER
    assert set(re.findall(r'"(/\w+/)":', (CLIENT / "text/hub.ts").read_text())) == FOOTER


@pytest.mark.parametrize("path", sorted(TEXTS | GAMES))
def test_a_page_is_whole_and_describes_itself(client, settings, path):
    [engine] = settings.TEMPLATES
    options = {**engine["OPTIONS"], "string_if_invalid": "MISSING %s"}
    settings.TEMPLATES = [{**engine, "OPTIONS": options}]
    response = client.get(path, {"utm_source": "zap"})
    assert re.findall(r"MISSING \S+", response.text) == []
    page = Tags(response)
    assert page.values("href", rel="canonical") == [SITE + path]
    [summary] = page.values("content", name="description")
    assert page.values("content", property="og:description") == [summary]
    assert page.values("content", property="og:image") == [f"{SITE}/static/site/card.jpg"]


def test_the_card_has_the_size_that_pages_declare(client):
    page = Tags(client.get("/"))
    declared = [page.values("content", property=f"og:image:{s}")[0] for s in ("width", "height")]
    with Image.open(finders.find("site/card.jpg")) as card:
        assert card.size == tuple(map(int, declared))


def test_every_screen_of_the_game_has_its_front_as_the_canonical_address(client):
    page = Tags(client.get("/pokerpg/sala/ABCD"))
    assert page.values("href", rel="canonical") == [f"{SITE}/pokerpg/"]


def test_an_invitation_still_leads_to_its_room(client):
    assert client.get("/?sala=abcd").url == "/pokerpg/sala/ABCD"


def test_a_host_that_is_not_ours_gets_the_friendly_page(client):
    response = client.get("/sobre/", headers={"host": "outro.example"})
    assertContains(response, "não aceitou essa ficha", status_code=400)


def test_contact_is_the_report_form_until_the_operator_gives_an_address(client, settings):
    settings.CONTACT_EMAIL = ""
    assertContains(client.get("/contato/"), 'href="/relatos/"')
    assertNotContains(client.get("/contato/"), "mailto:")
    settings.CONTACT_EMAIL, settings.OPERATOR_NAME = "oi@example.com", "Fichas & Cia"
    for path in ("/contato/", "/privacidade/"):
        assertContains(client.get(path), 'href="mailto:oi@example.com"')
        assertContains(client.get(path), "Fichas &amp; Cia")


def test_the_privacy_policy_follows_the_installation(client, settings):
    assertNotContains(client.get("/privacidade/"), "Google")
    settings.GUEST_LIFETIME = timedelta(days=77)
    settings.SOCIALACCOUNT_PROVIDERS = {"google": {}}
    policy = client.get("/privacidade/")
    cookies = (GUEST_COOKIE, settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)
    for words in ("77 dias", "entrar com o Google", *cookies):
        assertContains(policy, words)


def test_news_is_text_in_paragraphs_and_lists(client):
    body = "<script>alert(1)</script>\r\n\r\n- <b>um</b>\r\n- {{ dois }}\r\nFim"
    News.objects.create(title="<i>Oi</i>", body=body)
    page = client.get("/novidades/")
    assertContains(page, "<h2>&lt;i&gt;Oi&lt;/i&gt;</h2>")
    assertContains(page, "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>")
    assertContains(page, "<ul><li>&lt;b&gt;um&lt;/b&gt;</li><li>{{ dois }}</li></ul>")
    assertContains(page, "<p>Fim</p>")


def test_drafts_and_scheduled_news_are_not_shown(client):
    tomorrow = timezone.now() + timedelta(days=1)
    News.objects.create(title="Segredo guardado", body="x", published_at=None)
    News.objects.create(title="Segredo agendado", body="x", published_at=tomorrow)
    assertNotContains(client.get("/novidades/"), "Segredo")


def test_older_news_is_a_page_away(client):
    News.objects.all().delete()
    for number in range(NOTES_A_PAGE + 1):
        News.objects.create(title=f"Nota {number}.", body="x")
    first = client.get("/novidades/")
    assertNotContains(first, "Nota 0.")
    [older] = Tags(first).values("href", rel="next")
    assertContains(client.get(older), "Nota 0.")
    assert client.get("/novidades/3/").status_code == 404
    assert client.get("/novidades/0/").status_code == 404
