"""The home page and the pages of text, as a newcomer meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pokerpg_screen import flaws


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_pokerpg_is_one_tap_away_without_scrolling(page, server):
    page.goto(server.url)
    start = page.get_by_role("link", name="Jogar PokéRPG")
    expect(start).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    expect(start).to_have_attribute("href", "/pokerpg/")


def test_every_page_of_text_fits_a_phone_with_its_pictures(page, server):
    listed = re.findall(r"<loc>(.*?)</loc>", page.request.get("/sitemap.xml").text())
    games = ("/pokerpg/", "/space-hauler/", "/pulo-da-conta/")
    texts = [address for address in listed if address.removeprefix(server.url) not in games]
    assert texts
    for address in texts:
        page.goto(address)
        # A link inside a sentence is as tall as its line.
        assert [flaw for flaw in flaws(page) if not flaw.startswith("small: <a")] == [], address


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_a_chapter_links_to_its_sections(page):
    page.goto("/guia/batalha/")
    page.get_by_role("navigation", name="Nesta página").get_by_text("Clima e terreno").click()
    expect(page.get_by_role("heading", name="Clima e terreno")).to_be_in_viewport()
