"""The weekly boss on screen, from the title's notice to a win in the Arena."""

import re

from playwright.sync_api import expect

from tests.support.bosses import SAME_BOSS
from tests.support.pokerpg_screen import Game, flaws

READY = """
from accounts.models import Player
from games.pokerpg.careers.actions import add
from games.pokerpg.engine.journey.setup import Mode
from tests.support.bosses import colossus, induct
from tests.support.careers import marks
player = Player.objects.latest("pk")
add(player.pk, Mode.ROGUELIKE, marks(savings=20000))
for species in ("garchomp", "lucario"):
    induct(player, colossus(species))
"""


def test_a_boss_is_beaten_in_the_arena(server, open_page):
    server.python(SAME_BOSS)
    page = open_page("phone", reduced_motion="reduce")
    game = Game(page)

    def section(name):
        return page.get_by_role("region", name=name)

    page.goto("/pokerpg/")
    agenda = section("Próximos chefes")
    expect(agenda.get_by_role("listitem")).to_have_count(3)
    agenda.get_by_text("Calendário do ano").click()
    expect(agenda.get_by_role("listitem")).to_have_count(3 + 52)
    page.get_by_role("link", name="Ir para a Arena").click()
    expect(section("Seu time")).to_contain_text("está vazio")
    server.python(READY)
    page.reload()

    shop = section("Loja de preparo")
    for shelf, item in (("Batalha", "X "), ("segurar", "Restos")):
        shop.locator("summary", has_text=shelf).click()
        shop.get_by_role("button", name=item).first.click()
        game.dialog.get_by_role("button", name="Comprar").click()
        expect(shop.get_by_role("button", name=item).first).to_contain_text("Você tem 1")
    for name in ("Garchomp", "Lucario"):
        section("Seu time").get_by_role("button", name=name).click()
    page.get_by_label("Item de Garchomp").select_option(label="Restos")
    assert flaws(page) == []
    page.get_by_role("button", name="Desafiar o chefe").click()
    game.dialog.get_by_role("button", name="Lutar").click()
    game.settle()

    signs = section("Mecânicas do chefe")
    expect(signs).to_contain_text("Carrega em 4 turnos")
    signs.get_by_role("button", name="Entenda").click()
    expect(game.dialog).to_contain_text("interrompe e abre a Ruptura")
    game.dialog.get_by_role("button", name="Fechar").click()
    game.press("Detalhes")
    game.press(re.compile("Subir.*Dark Pulse"), within=game.dialog)
    assert flaws(page) == []
    game.press("Fechar", within=game.dialog)
    expect(game.moves.first).to_contain_text("Dark Pulse")
    game.press("Itens")
    game.press("Garchomp", within=game.dialog)
    page.reload()
    expect(game.settle().actions).to_contain_text("Vez de Lucario")
    game.press("Splash")
    expect(game.log).to_contain_text("em Garchomp")
    expect(signs).to_contain_text("Carrega em 3 turnos")
    assert flaws(page) == []

    while game.moves.count():
        game.press("Dark Pulse")
    expect(game.actions).to_contain_text("Prêmio da semana")
    page.get_by_role("button", name="Voltar à Arena").click()
    expect(page.get_by_role("main")).to_contain_text("Próxima tentativa")
    expect(section("Chefe da semana")).to_contain_text("Vencido")
