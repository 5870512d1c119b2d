"""Missions, the route's Pokédex, a repel, a hunt and the saved journeys, on screen."""

from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws

WELL_TRAVELLED = """
journey.hunts_shiny, journey.tally.wins = True, 3
journey.sightings = {"pidgey": 10, "rattata": 10, "caterpie": 4, "spearow": 0}
journey.diary.knockouts = {"kanto-especie-1": {"pidgey": 10}}
journey.stow("selectiverepel")
journey.quick_items.append("selectiverepel")
"""


def test_a_player_follows_missions_repels_wilds_and_puts_a_journey_aside(open_page, server):
    page = open_page("phone", viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    game = Game(page).start(nickname="Brasa")
    plant(server, game, WELL_TRAVELLED).press("Repelente Seletivo")
    game.press("Spearow")

    expect(game.log).to_contain_text("Missão cumprida: Primeiros arranhões")
    expect(page.get_by_role("listitem", name="Areia nos olhos")).to_contain_text("10/24")
    dex = page.get_by_role("region", name="Pokédex da rota")
    expect(dex.get_by_role("listitem").first).to_contain_text("14,3%")
    expect(dex.get_by_role("listitem", name="Ainda não enfrentado")).to_have_count(3)
    expect(game.actions).to_contain_text("Só Spearow aparece. Faltam 30 explorações.")
    expect(game.actions).to_contain_text("Faltam revelar 5 espécies")
    assert flaws(page) == []
    game.press("Cancelar efeito")
    game.press("Cancelar efeito", within=game.dialog)
    expect(game.actions).not_to_contain_text("Só Spearow")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Guardar e começar outra").click()
    page.get_by_role("button", name="Começar").click()
    game.settle()
    page.goto("/pokerpg/")
    expect(page.get_by_role("region", name="Em andamento")).to_contain_text("2 de 12")
    page.get_by_role("button", name="Encerrar a jornada de Brasa").click()
    game.dialog.get_by_role("button", name="Encerrar", exact=True).click()
    expect(page.get_by_role("row", name="Missões cumpridas")).to_contain_text("+120")
