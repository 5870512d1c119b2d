"""A career on screen, from a journey's end to the Pokédex."""

from playwright.sync_api import expect

from tests.support.pokerpg_screen import Game, flaws

PAST = """
from accounts.models import Player
from games.pokerpg.careers.actions import add
from games.pokerpg.engine.journey.setup import Mode
from tests.support.careers import marks
add(Player.objects.latest("pk").pk, Mode.ROGUELIKE, marks(
    seen={"pidgey": 12, "rattata": 8}, seen_shiny={"pidgey": 1},
    defeated={"pidgey": 10, "rattata": 7}, knockouts=1000,
))
"""


def test_a_career_shows_on_every_screen(server, open_page):
    page = open_page("phone", reduced_motion="reduce")
    game = Game(page).start(mode="Roguelike")
    server.python(PAST)

    def section(name):
        return page.get_by_role("region", name=name)

    page.goto("/pokerpg/")
    expect(section("Quase lá")).to_contain_text("Rattata")
    page.get_by_role("button", name="Encerrar a jornada").click()
    game.dialog.get_by_role("button", name="Encerrar").click()
    expect(section("Esta jornada liberou")).to_contain_text("Pidgey desbloqueado")
    assert flaws(page) == []

    page.goto("/pokerpg/conquistas")
    expect(page.get_by_role("main")).to_contain_text("começa com 3× Poção")
    page.get_by_role("link", name="Carreira").click()
    section("Hall da Fama").get_by_role("button", name="Charmander").click()
    expect(game.dialog).to_contain_text("Natureza")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Pokédex").click()
    expect(section("Gen 1")).to_contain_text("3 de 151")
    page.get_by_role("button", name="Shiny").click()
    section("Gen 1").get_by_role("button", name="Pidgey").click()
    expect(game.dialog).to_contain_text("Kanto")
    expect(page.get_by_role("button", name="Rattata")).to_have_count(0)
    assert flaws(page) == []
