"""What stays in sight on a phone, upright and on its side."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws

HERO = """
    trip.grow_to(30, "swift", "ember", "growl", "scratch")
"""
DUEL = """
    face(trip, someone(trip, "rattata", 5))
"""
THREE_A_SIDE = """
    journey.stow("wildhoney", 2)
    journey.quick_items = ["potion", "wildhoney"]
    join(trip, "onix", 20), join(trip, "butterfree", 20)
    face(trip, *(someone(trip, foe, 22) for foe in ("oddish", "pidgeotto", "kangaskhan")))
"""


@pytest.fixture
def game(open_page, screen):
    return Game(open_page(screen, reduced_motion="reduce")).start()


def boxes(locator):
    return locator.evaluate_all("all => all.map((one) => one.getBoundingClientRect().toJSON())")


def box(page, selector):
    (only,) = boxes(page.locator(selector))
    return only


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def scroll_to_the_foot(page):
    page.evaluate("() => scrollTo(0, document.documentElement.scrollHeight)")
    assert page.evaluate("() => scrollY") > 500


def moves_are_two_by_two_in_sight(game):
    first, second, third, fourth = boxes(game.moves)
    assert first["top"] == second["top"] < third["top"] == fourth["top"]
    assert first["left"] == third["left"] < second["left"] == fourth["left"]
    for button in (game.moves.last, game.actions.get_by_role("button", name="Fugir")):
        expect(button).to_be_in_viewport(ratio=1)


def plates_are_whole(page):
    plates = boxes(page.locator(".plate"))
    assert len(plates) == 6
    assert not any(overlap(*pair) for pair in combinations(plates, 2))
    cut = "names => names.filter((name) => name.scrollWidth > name.clientWidth).length"
    assert page.locator(".plate-name").evaluate_all(cut) == 0
    assert flaws(page) == []


@pytest.mark.parametrize("screen", ["phone", "landscape", "desktop"])
def test_explorar_and_the_way_out_of_the_shop_stay_in_sight(game, screen):
    page = game.page
    if screen == "desktop":
        page.set_viewport_size({"width": 1000, "height": 600})
    scroll_to_the_foot(page)
    for name in ("Explorar", "Centro", "Loja"):
        expect(game.actions.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    game.press("Loja")
    assert page.evaluate("() => scrollY") == 0
    page.evaluate("() => scrollTo(0, 600)")
    expect(game.actions.get_by_role("button", name="Sair da loja")).to_be_in_viewport(ratio=1)
    expect(game.actions.locator(".wallet")).to_be_in_viewport(ratio=1)


def test_upright_the_scene_is_pinned_over_the_moves_and_every_panel_is_below(game, server):
    page = plant(server, game, HERO + DUEL).page
    moves_are_two_by_two_in_sight(game)
    panels = page.locator(".journey-centre > .panel")
    titles = panels.evaluate_all("all => all.map((panel) => panel.ariaLabel)")
    assert titles == ["Registro", "Ficha", "Aliados", "Missões", "Mochila"]
    pinned = box(page, ".stage")
    scroll_to_the_foot(page)
    assert box(page, ".stage") == pinned

    # With no room left for the moves, it lets go.
    page.set_viewport_size({"width": 360, "height": 440})
    expect(page.locator(".stage")).not_to_be_in_viewport()
    fetched = page.evaluate("() => performance.getEntriesByType('resource').map((r) => r.name)")
    assert any("/assets/" in name for name in fetched)
    assert not any("/Dock-" in name for name in fetched)


def test_upright_a_crowd_stands_in_columns_and_a_snack_is_a_quick_item(game, server):
    page = plant(server, game, HERO + THREE_A_SIDE).page
    moves_are_two_by_two_in_sight(game)
    plates_are_whole(page)
    rows = [
        ".side-theirs .plate",
        ".side-theirs .figure",
        ".side-ours .figure",
        ".side-ours .plate",
    ]
    tops = [{round(one["top"]) for one in boxes(page.locator(row))} for row in rows]
    assert [len(row) for row in tops] == [1, 1, 1, 1]
    assert tops == sorted(tops, key=min)

    snack = page.get_by_role("group", name="Itens rápidos").get_by_role("button").last
    expect(snack).to_be_in_viewport(ratio=1)
    snack.tap()
    game.press("Pidgeotto", within=game.dialog)
    expect(game.log).to_contain_text("Você ofereceu")
    expect(snack).to_contain_text("×1")


@pytest.mark.parametrize("screen", ["landscape"])
def test_on_its_side_the_scene_keeps_the_left_and_a_group_splits_it(game, server):
    page = game.page
    alone = box(page, ".stage")["width"]
    plant(server, game, HERO + THREE_A_SIDE)
    assert box(page, ".stage")["width"] > alone

    # The largest phones are wider than the narrowest desktop.
    for width, height in ((844, 390), (932, 430), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("() => scrollTo(0, 0)")
        moves_are_two_by_two_in_sight(game)
        scroll_to_the_foot(page)
        stage = box(page, ".stage")
        assert (stage["left"], stage["top"], stage["height"]) == (0, 0, height)
        assert not overlap(stage, box(page, ".top-bar"))
        assert box(page, ".side-theirs")["right"] <= box(page, ".side-ours")["left"]
        if width > 700:
            plates_are_whole(page)


def test_the_menu_has_two_columns_that_fit_and_a_dot_for_news(game, server):
    page = game.page
    bar = page.get_by_role("banner")
    expect(bar.locator(":is(a, button):visible")).to_have_count(2)
    dot = bar.get_by_role("img", name="Há algo novo")
    expect(dot).to_have_count(0)
    server.python("News.objects.create(title='Ditto à solta', body='Cuidado.')")
    page.reload()
    dot.click()

    buttons = game.dialog.get_by_role("navigation").locator(".button")
    assert len({one["left"] for one in boxes(buttons)}) == 2
    expect(buttons.last).to_be_in_viewport(ratio=1)
    game.dialog.get_by_role("link", name="Novidades").click()
    expect(page.get_by_role("heading", name="Ditto à solta")).to_be_visible()
    expect(dot).to_have_count(0)
