"""Addresses, Back, Esc and reloading."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.gamers import JOURNEYS, start_request
from tests.support.pokerpg_screen import Game, flaws

START = """([url, body]) => fetch(url, {
  method: "POST",
  body: JSON.stringify(body),
  headers: {
    "Content-Type": "application/json",
    "X-CSRFToken": document.cookie.match(/csrftoken=([^;]+)/)[1],
  },
}).then((response) => response.status)"""


@pytest.fixture
def page(open_page, screen):
    return open_page(screen, reduced_motion="reduce")


def back_to(page, address):
    """As the browser's own button, which waits for no page to load."""
    page.evaluate("() => history.back()")
    expect(page).to_have_url(address)


def open_menu(page):
    page.get_by_role("button", name="Menu").click()
    return page.get_by_role("dialog", name="Menu")


@pytest.mark.parametrize("screen", ["phone", "landscape", "desktop"])
def test_back_closes_one_thing_at_a_time(page):
    game = Game(page).start()
    route = page.url
    game.choose_in_shop("Poção")
    expect(page).to_have_url(f"{route}/loja#pocao")
    back_to(page, f"{route}/loja")
    expect(game.dialog).to_have_count(0)
    back_to(page, route)
    assert game.settle().phase == "exploring"

    game.press("Mochila")
    game.dialog.get_by_role("button", name="Vender").first.click()
    expect(game.dialog).to_have_count(2)
    back_to(page, f"{route}/mochila")
    expect(game.dialog).to_have_count(1)
    back_to(page, route)

    open_menu(page).get_by_role("button", name="Bugs e sugestões").click()
    expect(page).to_have_url(f"{route}#bugs-e-sugestoes")
    back_to(page, f"{route}#menu")
    expect(game.dialog).to_have_count(1)

    # However many have opened and closed, one more Back leaves the journey.
    page.keyboard.press("Escape")
    expect(page).to_have_url(route)
    back_to(page, "/pokerpg/")
    expect(page.get_by_role("link", name="Continuar com Charmander")).to_be_visible()


def test_a_reload_keeps_the_screen_and_its_dialog_and_esc_still_goes_back(page):
    game = Game(page).start()
    route = page.url
    open_menu(page)
    page.reload()
    game.dialog.get_by_role("link", name="Ranking").click()
    expect(game.dialog).to_have_count(0)
    page.reload()
    expect(page.get_by_role("heading", name="Ranking", level=1)).to_be_visible()
    page.keyboard.press("Escape")
    expect(page).to_have_url(route)

    game.settle().press("Mochila")
    page.reload()
    expect(page.get_by_role("dialog", name="Mochila")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page).to_have_url(route)
    expect(game.dialog).to_have_count(0)


def test_every_shortcut_has_its_own_address_and_the_same_bar(page):
    page.goto("/pokerpg/taxas")
    shortcuts = page.get_by_role("navigation", name="Telas do jogo").get_by_role("link")
    expect(shortcuts.first).to_have_text("Jornadas")
    addresses = set()
    for shortcut in shortcuts.all()[1:]:
        shortcut.click()
        expect(shortcut).to_have_attribute("aria-current", "page")
        expect(page.get_by_role("heading", level=1)).to_have_text(shortcut.inner_text())
        expect(page.get_by_role("banner").get_by_role("button").first).to_have_text("Voltar")
        addresses.add(page.url)
    assert len(addresses) == shortcuts.count() - 1 >= 12

    # Someone who came by a link has no earlier screen, and goes to the title.
    page.goto("/pokerpg/ranking")
    page.get_by_role("button", name="Voltar").click()
    expect(page).to_have_url("/pokerpg/")


def test_comecar_explains_itself_when_every_place_is_taken(page):
    Game(page).start()
    for _ in range(11):
        assert page.evaluate(START, [JOURNEYS, start_request()]) == 200

    open_menu(page).get_by_role("link", name="Guardar e começar outra").click()
    begin = page.get_by_role("button", name="Começar")
    expect(begin).to_be_disabled()
    expect(begin).to_have_accessible_description(re.compile("12"))
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert flaws(page) == []
    page.get_by_role("link", name="Ver as jornadas salvas").click()
    page.get_by_role("button", name="Apagar a jornada").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Apagar").click()
    expect(page.get_by_text("11 de 12 vagas")).to_be_visible()
    page.get_by_role("link", name="Nova jornada").click()
    begin.click()
    Game(page).settle()
