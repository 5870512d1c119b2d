"""A Saga's fight fits one screen, and the whole party is commanded by keyboard."""

import re

from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws
from tests.support.saga_screen import Saga

A_FIGHT = """
    journey.saga.talk = None
    trip.grow_to(20, "ember", "scratch", "growl", "dragonbreath")
    join(trip, "onix", 20), join(trip, "chansey", 20), join(trip, "abra", 20, "swift", "pound")
    minions = someone(trip, "zubat", 2), someone(trip, "geodude", 2)
    face(trip, someone(trip, "tangela", 30), *minions)
"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll("main button, .fighter-card, .log")]
  .filter((part) => {
    const { top, left, bottom, right } = part.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
  })
  .map((part) => part.outerHTML.slice(0, 80))"""


def test_the_party_is_commanded_on_one_screen(open_page, server):
    page = open_page("desktop", reduced_motion="reduce")
    Saga(page).start()
    page.wait_for_url("**/jornada/**")
    game = plant(server, Game(page), A_FIGHT)
    prompt = game.actions.get_by_role("heading")

    def press(*steps):
        for key, asked in steps:
            page.keyboard.press(key)
            expect(prompt).to_contain_text(asked)

    press(("q", "Ember em quem?"))
    expect(game.actions.get_by_role("button", name="Tangela")).to_contain_text("−1 Guarda")
    press(("q", "Vez de Onix"), ("z", "Vez de Chansey"), ("Escape", "Vez de Onix"))
    press(("x", "Vez de Chansey"), ("e", "Vez de Abra"), ("z", "Vez de Charmander"))
    game.settle()
    expect(game.log).to_contain_text("Onix usou a Perícia Muralha!")
    expect(game.log).to_contain_text("Tangela selvagem perdeu")
    expect(game.log).not_to_contain_text("Provocar")
    guard = game.foes.get_by_role("meter", name="Guarda de Tangela")
    assert float(guard.get_attribute("aria-valuenow")) <= 2
    expect(page.locator(".fighter-card", has_text="Alvo")).to_contain_text("Onix")

    for width, height in ((360, 640), (844, 390), (1440, 900)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_SIGHT) + flaws(page) == []
        assert page.evaluate("document.documentElement.scrollHeight") <= height

    page.keyboard.press("c")
    game.press("Onix", within=game.dialog)
    expect(game.dialog.get_by_role("button", name="Onix", pressed=True)).to_be_visible()
    page.keyboard.press("Escape")
    expect(game.dialog).to_be_hidden()
    press(("e", "Vez de Chansey"))

    press(("e", "Vez de Abra"), ("w", "Pound em quem?"))
    press(("q", "Vez de Charmander"))
    expect(game.foes).to_contain_text("Ruína")

    while page.locator(".saga-fight").count():
        page.keyboard.press("r")
        page.wait_for_selector(".commands[aria-busy=false], main.saga")
    expect(page.locator("main.saga")).to_be_visible()


def test_a_member_who_faints_keeps_a_card_that_says_so(open_page, server):
    page = open_page(reduced_motion="reduce")
    Saga(page).start()
    page.wait_for_url("**/jornada/**")
    a_last_blow = """
        journey.saga.talk = None
        trip.grow_to(20, "harden")
        join(trip, "onix", 20, hp=1), join(trip, "chansey", 20), join(trip, "abra", 20)
        face(trip, someone(trip, "tentacool", 8, "surf"))
    """
    game = plant(server, Game(page), a_last_blow)
    for _ in range(4):
        game.press("Esperar")
    cards = page.locator(".rank-ours .fighter-card")
    expected = ["Charmander", re.compile("Onix.*Desmaiou"), "Chansey", "Abra"]
    expect(cards).to_contain_text(expected)
    page.reload()
    expect(cards).to_contain_text(expected)
    assert page.evaluate(OUT_OF_SIGHT) + flaws(page) == []
