"""From guest to account, and on to a second browser."""

import json

from playwright.sync_api import expect

from tests.support.members import sign_in_on
from tests.support.pokerpg_screen import Game, flaws

MARKUP = "<i>Ana</i>"


def test_a_guest_plays_signs_in_and_continues_in_a_second_browser(server, open_page):
    phone, desktop = (open_page(size, reduced_motion="reduce") for size in ("phone", "desktop"))
    game = Game(phone).start(nickname="Brasa")
    game.meet_a_wild_pokemon()
    before = game.state
    phone.goto("/pokerpg/")
    expect(phone.get_by_text("apagado depois de 365 dias")).to_be_visible()
    sign_in_on(phone, server, "ana@example.com")

    phone.get_by_label("Apelido").fill(MARKUP)
    phone.get_by_role("button", name="Salvar").click()
    phone.get_by_role("button", name="Trocar ícone").click()
    phone.get_by_label("Nome ou número").fill("Mr. Mime")
    phone.get_by_role("button", name="Mr. Mime").click()
    expect(phone.locator(".account-identity img")).to_have_attribute(
        "src", "/pokerpg/sprites/pokemon/mrmime/icon"
    )
    assert flaws(phone) == []
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Baixar meus dados").click()
    assert json.loads(download.value.path().read_text())["player"]["nickname"] == MARKUP

    sign_in_on(desktop, server, "ana@example.com")
    desktop.goto("/pokerpg/")
    expect(desktop.get_by_role("link", name="Conta:")).to_contain_text(MARKUP)
    desktop.get_by_role("link", name="Continuar").first.click()
    assert Game(desktop).settle().state[1:] == before[1:]
    assert Game(desktop).phase == "battle"
