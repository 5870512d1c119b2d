"""Evolving, and what the bag and the sheet let a player do."""

import pytest
from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws


@pytest.fixture
def page(open_page):
    return open_page("phone", viewport={"width": 360, "height": 640}, reduced_motion="reduce")


def row(game, name):
    """An item of the bag, with its division unfolded."""
    division = game.bag.locator("details", has_text=name)
    if division.get_attribute("open") is None:
        division.locator("summary").click()
    return division.get_by_role("listitem").filter(has_text=name)


def test_a_stone_from_the_shop_evolves_the_one_that_it_serves(page, server):
    game = Game(page).start()
    plant(server, game, "journey.party[0] = someone(trip, 'pikachu', 20); journey.money = 2100")
    sheet = page.get_by_role("region", name="Ficha")
    expect(sheet).to_contain_text("○ usar Pedra do Trovão")

    game.buy("Pedra do Trovão")
    expect(row(game, "Pedra do Trovão")).to_contain_text("Serve pro seu Pikachu")
    game.press("Usar", within=row(game, "Pedra do Trovão"))
    game.press("Evoluir para Raichu")
    game.decline_questions()
    expect(game.log).to_contain_text("Pikachu evoluiu para Raichu!")
    expect(sheet.get_by_role("heading", name="Raichu")).to_be_visible()
    expect(game.bag).not_to_contain_text("Pedra do Trovão")


def test_a_player_sells_equips_teaches_reorders_and_heals_with_a_key(page, server):
    game = Game(page).start(level=15)
    plant(server, game, "journey.bag |= {'leftovers': 1, 'technicaldisc': 1}; journey.hero.hp = 1")
    sheet = page.get_by_role("region", name="Ficha")

    game.press("Vender", within=row(game, "Poção"))
    game.dialog.get_by_label("Quantidade").fill("4")
    expect(game.dialog).to_contain_text("de 1 a 3")
    game.dialog.get_by_label("Quantidade").fill("2")
    game.press("Vender", within=game.dialog)
    assert game.money == 700

    game.press("Item rápido", within=row(game, "Poção"))
    assert flaws(page) == []
    page.keyboard.press("1")
    expect(game.log).to_contain_text("recuperou 20 de HP")
    expect(game.settle().actions.get_by_role("group", name="Itens rápidos")).to_be_hidden()

    game.press("Dar item", within=sheet)
    game.press("Restos", within=game.dialog)
    game.press("Guardar", within=sheet)
    game.press("Segurar", within=row(game, "Restos"))
    expect(sheet).to_contain_text("Item Restos")

    game.press("Usar", within=row(game, "Disco Técnico"))
    game.actions.get_by_role("searchbox").fill("dragao claw")
    expect(game.actions.get_by_role("button")).to_have_count(2)
    game.press("Aprender Dragon Claw")
    game.press("Esquecer")
    game.press("Descer Dragon Claw", within=sheet)
    expect(sheet.locator(".move-list > li").nth(1)).to_contain_text("Dragon Claw")
