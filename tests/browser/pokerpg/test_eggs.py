"""An egg that the clock makes ready hatches on a screen that nobody touches."""

from playwright.sync_api import expect

from tests.support.pokerpg_screen import Game, flaws


def test_an_egg_hatches_after_the_clock_moves_on(server, open_page):
    page = open_page("phone", reduced_motion="reduce")
    game = Game(page).start()
    journey = page.url.rstrip("/").rsplit("/", 1)[-1]
    server.python(
        "from tests.support.eggs import plant_egg\n"
        f"plant_egg('{journey}', 'riolu', 6000); plant_egg('{journey}', 'dratini', 1)"
    )

    expect(game.dialog).to_contain_text("Nasceu Dratini!", timeout=60_000)
    page.reload()
    game.settle()
    assert flaws(page) == []
    game.press("Dar as boas-vindas", within=game.dialog)
    expect(page.get_by_role("article", name="Dratini")).to_be_visible()
    expect(page.get_by_role("region", name="Ninho")).to_contain_text("1 de 3 ovos")
    assert "riolu" not in page.content().lower()
