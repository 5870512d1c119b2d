"""The tutorial, as a newcomer meets it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pokerpg_screen import Game, flaws

COUNT_ROWS = "print(Journey.objects.count(), LogEntry.objects.count(), Player.objects.count())"
MOST_PRESSES = 30

#: The balloon and the focused button are wholly on screen, and nothing covers that button.
IS_IN_PLAIN_SIGHT = """() => {
  const button = document.activeElement;
  const fits = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
  };
  const { x, y, width, height } = button.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return fits(button) && fits(document.querySelector(".tour-balloon")) && button.contains(onTop);
}"""


def balloon_of(page):
    return page.get_by_role("complementary", name="Tutorial")


@pytest.mark.parametrize("screen", ["phone", "landscape", "desktop"])
def test_enter_alone_plays_the_whole_tour_which_leaves_nothing_behind(page, server):
    game, balloon, titles = Game(page), balloon_of(page), []
    page.emulate_media(reduced_motion="reduce")
    page.goto("/pokerpg/")
    page.get_by_role("button", name="Fazer o tutorial").press("Enter")
    expect(balloon).to_be_visible()
    rows = server.python(COUNT_ROWS)

    while "Cada jornada é uma run" not in titles:
        assert len(titles) < MOST_PRESSES, titles
        focused = page.locator("button:focus")
        expect(focused).to_have_accessible_description(re.compile(r"Passo \d+ de 11"))
        page.wait_for_function(IS_IN_PLAIN_SIGHT)
        titles.append(balloon.get_by_role("heading").inner_text())
        assert flaws(page) == []
        if titles[-1] == "Cada jornada é uma run":
            assert "Novato Tiago jogou uma Poké Bola em você!" in game.lines
            assert server.python(COUNT_ROWS) == rows
        elif "Continuar" in focused.inner_text():
            page.keyboard.press("Enter")
            expect(balloon).not_to_contain_text(titles[-1])
        else:
            with page.expect_response("**/api/pokerpg/tour"):
                page.keyboard.press("Enter")
                if titles[-1] == "Compre um item":
                    game.dialog.get_by_role("button", name="Comprar").press("Enter")
            game.settle()

    assert len(set(titles)) == 11
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/pokerpg/nova$"))
    page.goto("/pokerpg/")
    expect(page.get_by_role("link", name="Nova jornada", exact=True)).to_be_visible()


def test_a_newcomer_who_skips_is_fighting_within_four_taps(page):
    page.add_init_script("taps = 0; addEventListener('pointerup', () => taps++, true)")
    game = Game(page)
    page.goto("/pokerpg/")
    page.get_by_role("button", name="Fazer o tutorial").tap()
    page.get_by_role("button", name="Pular o tutorial").tap()
    skipped_at = page.evaluate("taps")

    page.get_by_role("button", name="Começar").tap()
    game.actions.get_by_role("button", name="Explorar").tap()
    expect(game.moves.first).to_be_visible()
    assert page.evaluate("taps") - skipped_at == 2


def test_it_can_be_seen_again_from_a_journey_which_it_returns_to_untouched(page, console_errors):
    game = Game(page).start()
    address, before = page.url, game.state
    page.get_by_role("button", name="Menu").click()
    game.dialog.get_by_role("button", name="Tutorial").click()
    balloon_of(page).get_by_role("button", name="Continuar").click()

    game.press("Explorar")
    expect(page.get_by_text("Isso fica para a jornada de verdade.")).to_be_visible()
    assert "status of 422" in console_errors.pop()
    game.buy("Poção")
    assert game.money < before[1]
    page.get_by_role("button", name="Pular o tutorial").click()
    expect(page).to_have_url(address)
    assert game.settle().state == before
