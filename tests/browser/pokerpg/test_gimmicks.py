"""Gimmicks, forecasts and explanations on the battle screen."""

import re

from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws

INTO_BATTLE = """
from games.pokerpg.engine.battle.api import Earned, refresh
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.setup import Standing
from tests.support.journeys import set_out

own = ("charizard",)
earned = Earned(mega_species=own, gigantamax_species=own, tera_types=(Type.WATER, Type.GRASS))
standing = Standing(unlocked_species=own, gimmicks=earned)
trip = set_out(species="charizard", standing=standing, wants_climate=True)
trip.grow_to(40, "flamethrower", "airslash", "dragonclaw", "reflect")
trip.hero.item = "megastone"
trip.edit_route(weather=Weather.RAIN)
trip.meet("snorlax", 45).item = "sitrusberry"
refresh(trip.journey.encounter.battle, trip.foes[0].uid)
"""


def test_a_battle_explains_itself_and_shows_each_transformation(server, page):
    game = Game(page).start()
    plant(server, game, INTO_BATTLE)
    expect(game.moves.first).to_contain_text(re.compile(r"Dano \d+–\d+"))

    for button, words in (
        ("Ver detalhes: Snorlax", "recupera 1/4 do HP"),
        ("Ver detalhes: Charizard", "Habilidade"),
        ("Ver detalhes: Clima e campo", "Chuva"),
        ("Z-Move", "ainda não conquistou"),
    ):
        page.get_by_role("button", name=button).click(force=True)
        expect(game.dialog).to_contain_text(words)
        page.keyboard.press("Escape")

    ours = page.get_by_role("region", name="Seu lado")
    for gimmick, option in (("Mega", "Charizard X"), ("Tera", "Água"), ("Gigantamax", "Giganta")):
        game.press(gimmick)
        game.press(option, within=game.dialog)
    expect(ours.locator("[data-giant] .tera-crown")).to_be_visible()
    expect(ours.locator("img")).to_have_attribute("src", re.compile("charizardmegax"))
    expect(game.moves.first).to_contain_text("Max Flare")
    assert flaws(page) == []

    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate("scrollTo(0, 0)")
    expect(game.actions.get_by_role("button", name="Fugir")).to_be_in_viewport(ratio=0.9)
