"""Ads on a site that has them. Google is a stand-in script, and no request leaves the browser."""

import pytest
from playwright.sync_api import expect

from tests.support.pokerpg_screen import Game
from tests.support.server import LuckyServer

CLIENT = "ca-pub-1234567890123456"
SCRIPT = f"https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js?client={CLIENT}"

#: Like the real one, it replaces the queue. It writes in each unit what it was asked for.
STAND_IN = """
  window.toldBeforeLoading = dataLayer.map((message) => [...message]);
  window.adsbygoogle = {
    requestNonPersonalizedAds: adsbygoogle.requestNonPersonalizedAds,
    push() {
      const unit = document.querySelector("ins.adsbygoogle:empty");
      const kind = this.requestNonPersonalizedAds ? "generic" : "personal";
      unit.textContent = `${unit.dataset.adSlot} ${kind}`;
    },
  };
"""


def consent(kind, answer):
    purposes = dict.fromkeys(("ad_storage", "ad_user_data", "ad_personalization"), answer)
    return ["consent", kind, {**purposes, "analytics_storage": "denied"}]


@pytest.fixture(scope="module")
def server(copy_data):
    slots = {"ADSENSE_SLOT_GUIDE": "111", "ADSENSE_SLOT_START": "222"}
    server = LuckyServer(copy_data(), ADSENSE_CLIENT=CLIENT, **slots).start()
    yield server
    server.finish()


class Visitor:
    def __init__(self, page, server):
        self.page = page
        self.asked = []
        self.is_blocking = False
        self.ad = page.get_by_role("complementary", name="Publicidade")
        self.question = page.get_by_role("region", name="Anúncios")
        page.context.route(lambda url: not url.startswith(server.url), self._stand_in)

    def _stand_in(self, route):
        self.asked.append(route.request.url)
        if self.is_blocking:
            route.abort("blockedbyclient")
        else:
            headers = {"Access-Control-Allow-Origin": "*"}
            route.fulfill(body=STAND_IN, content_type="text/javascript", headers=headers)

    def last_told(self):
        return self.page.evaluate("[...dataLayer.at(-1)]")


@pytest.fixture
def visitor(page, server, console_errors):
    yield Visitor(page, server)
    console_errors[:] = [error for error in console_errors if SCRIPT not in error]


def test_consent_starts_denied_and_the_answer_is_kept(visitor, page):
    page.goto("/guia/")
    expect(visitor.ad).to_contain_text("111 generic")
    assert visitor.asked == [SCRIPT]
    told = page.evaluate("toldBeforeLoading")
    assert told == [consent("default", "denied"), ["set", "ads_data_redaction", True]]

    visitor.question.get_by_role("button", name="Aceitar").click()
    assert visitor.last_told() == consent("update", "granted")
    page.goto("/guia/mundo/")
    expect(visitor.ad).to_contain_text("111 personal")
    expect(visitor.question).to_be_hidden()

    policy = page.context.new_page()
    policy.goto("/privacidade/")
    policy.get_by_role("checkbox", name="Anúncios personalizados").uncheck()
    page.wait_for_function("() => adsbygoogle.requestNonPersonalizedAds === 1")
    assert visitor.last_told() == consent("update", "denied")
    assert visitor.asked == [SCRIPT, SCRIPT]


def test_the_game_has_one_ad_on_its_title_screen_and_none_in_a_journey(visitor, page):
    page.goto("/pokerpg/")
    expect(visitor.ad).to_contain_text("222 generic")
    expect(visitor.question).to_be_in_viewport()
    Game(page).start()
    expect(page.locator("ins")).to_have_count(0)
    expect(visitor.question).to_be_hidden()

    visitor.asked.clear()
    page.goto("/pokerpg/ajustes")
    switch = page.get_by_role("switch", name="Anúncios personalizados")
    expect(switch).not_to_be_checked()
    switch.click()
    expect(switch).to_be_checked()
    assert visitor.asked == []
    page.goto("/pokerpg/")
    expect(visitor.ad).to_contain_text("222 personal")


def test_the_way_to_pulo_da_conta_asks_nothing_of_google(visitor, page):
    page.goto("/")
    page.get_by_role("link", name="Jogar Pulo da Conta").click()
    page.wait_for_load_state("networkidle")
    assert visitor.asked == []
    expect(visitor.question).to_be_hidden()


def test_a_blocked_ad_leaves_no_gap(visitor, page):
    visitor.is_blocking = True
    with page.expect_event("requestfailed"):
        page.goto("/guia/")
    visitor.question.get_by_role("button", name="Recusar").click()
    expect(page.locator("#placement")).to_be_empty()
    expect(visitor.ad).to_have_count(0)
