"""The home page, as a newcomer meets it."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_pokerpg_is_one_tap_away_without_scrolling(page, server):
    page.goto(server.url)
    start = page.get_by_role("link", name="Jogar PokéRPG")
    expect(start).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    expect(start).to_have_attribute("href", "/pokerpg/")
