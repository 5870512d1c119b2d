"""A journey keeps one true state across tabs and across a connection that fails."""

import pytest
from playwright.sync_api import expect

from tests.support.machine import wait_until
from tests.support.pokerpg_screen import Game
from tests.support.wire import Wire


@pytest.fixture
def game(open_page):
    return Game(open_page(reduced_motion="reduce")).start()


def test_a_second_tab_follows_the_first(game):
    other = Game(game.page.context.new_page()).open(game.page.url)
    game.meet_a_wild_pokemon()
    expect(other.foes).to_have_text(game.foes.text_content())
    assert other.state == game.state


def test_a_stale_tab_cannot_overwrite_and_catches_up(game):
    page = game.page.context.new_page()
    wire = Wire(page)
    stale = Game(page).open(game.page.url)
    wire.loses = "state"
    game.buy("Poção")
    assert (game.money, stale.money) == (300, 500)

    stale.press("Explorar")
    expect(stale.notice).to_contain_text("escolha de novo")
    assert stale.state == game.state == game.open(game.page.url).state


def test_a_purchase_whose_answer_is_lost_is_made_once(game):
    wire = Wire(game.page)
    game.open(game.page.url).choose_in_shop("Poção")
    wire.loses = "played"
    game.dialog.get_by_role("button", name="Comprar").click()
    # Playwright runs the wire only while it is being asked something.
    wait_until(lambda: game.page.evaluate("true") and wire.lost, "the server's answer")
    wire.loses = "state"
    wire.tab.close()
    expect(game.page.get_by_role("alert")).to_contain_text("Sem conexão")

    wire.loses = None
    wire.tab.close()
    expect(game.bag).to_contain_text("Poção ×4")
    expect(game.page.get_by_role("alert")).to_have_count(0)
    assert game.open(game.page.url).money == 300
