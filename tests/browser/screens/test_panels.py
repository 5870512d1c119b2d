"""Arranging a desktop's five panels."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pokerpg_screen import Game, flaws

STANDARD = {"left": ["Ficha", "Aliados"], "centre": [], "right": ["Registro", "Missões", "Mochila"]}


class Desk(Game):
    def panel(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def sash(self, name):
        return self.page.get_by_role("separator", name=name)

    def size(self, name):
        box = self.panel(name).bounding_box()
        return round(box["width"]), round(box["height"])

    @property
    def columns(self):
        titles = "all => all.map((panel) => panel.ariaLabel)"
        return {
            column: self.page.locator(f"[data-column={column}] .docked").evaluate_all(titles)
            for column in STANDARD
        }

    def grab(self, handle):
        box = handle.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        return x, y

    def carry(self, name, x, y):
        self.grab(self.panel(name).get_by_role("heading", level=2))
        self.page.mouse.move(x, y, steps=3)

    def drop(self, name, x, y):
        self.carry(name, x, y)
        self.page.mouse.up()

    def pull(self, sash, across=0, down=0):
        x, y = self.grab(self.sash(sash))
        self.page.mouse.move(x + across, y + down, steps=2)
        self.page.mouse.up()


@pytest.fixture
def desk(open_page):
    return Desk(open_page("desktop", reduced_motion="reduce")).start()


def test_a_mouse_moves_resizes_and_folds_panels_until_layout_resets_them(desk):
    page = desk.page
    assert desk.columns == STANDARD
    width, height = desk.size("Registro")

    desk.carry("Mochila", 100, 90)
    page.keyboard.press("Escape")
    page.mouse.up()
    assert desk.columns == STANDARD
    desk.drop("Mochila", 100, 90)
    desk.pull("Largura da coluna da direita", across=-60)
    desk.pull("Altura de Registro", down=300 - desk.size("Registro")[1])
    page.get_by_role("button", name="Recolher Ficha").click()
    desk.drop("Aliados", 720, 400)

    for _ in ("as left", "after a reload"):
        assert desk.columns == {
            "left": ["Mochila", "Ficha"],
            "centre": ["Aliados"],
            "right": ["Registro", "Missões"],
        }
        assert desk.size("Registro") == (width + 60, 300)
        expect(desk.panel("Ficha").get_by_role("table")).to_be_hidden()
        desk.open(page.url)
    stored = json.loads(page.evaluate("() => localStorage.getItem('pokerpg.panels')"))
    assert stored["version"] == 1

    page.get_by_role("button", name="Layout").click()
    expect(desk.panel("Ficha").get_by_role("table")).to_be_visible()
    assert (desk.columns, desk.size("Registro")) == (STANDARD, (width, height))


def test_an_emptied_column_gives_way_to_the_stage_and_takes_a_panel_back(desk):
    stage = desk.page.locator(".stage")
    narrow = stage.bounding_box()["width"]
    desk.drop("Ficha", 1300, 90)
    desk.drop("Aliados", 1300, 90)
    wide = stage.bounding_box()
    assert wide["width"] > narrow + 250
    bar = desk.page.locator(".explore-bar").bounding_box()
    assert (bar["x"], bar["width"]) == pytest.approx((wide["x"], wide["width"]), abs=1)
    desk.drop("Aliados", 60, 400)
    assert desk.columns["left"] == ["Aliados"]


def test_a_keyboard_does_all_that_a_mouse_does(desk):
    page = desk.page
    grip = page.get_by_role("button", name="Mover Missões")

    def steer(key, said):
        page.keyboard.press(key)
        expect(page.get_by_text(f"Missões: {said}")).to_be_attached()
        expect(grip).to_be_focused()

    grip.press("Enter")
    steer("ArrowUp", "coluna da direita, posição 1")
    steer("ArrowLeft", "coluna do meio")
    steer("ArrowLeft", "coluna da esquerda, posição 1")
    page.keyboard.press("Enter")
    expect(grip).to_have_attribute("aria-pressed", "false")
    assert desk.columns["left"] == ["Missões", "Ficha", "Aliados"]
    page.keyboard.press("Enter")
    steer("ArrowDown", "coluna da esquerda, posição 2")
    steer("Escape", "coluna da esquerda, posição 1")

    width, height = desk.size("Missões")
    desk.sash("Largura da coluna da esquerda").press("ArrowRight")
    desk.sash("Altura de Missões").press("ArrowUp")
    expect(desk.sash("Altura de Missões")).to_have_attribute("aria-valuenow", str(height - 24))
    assert desk.size("Missões") == (width + 24, height - 24)
    desk.sash("Altura de Missões").press("Enter")
    expect(desk.sash("Altura de Missões")).to_have_attribute("aria-valuenow", str(height))


def test_sizes_chosen_in_a_large_window_give_way_in_a_smaller_one(desk):
    page = desk.page
    page.set_viewport_size({"width": 1920, "height": 1200})
    desk.pull("Largura da coluna da esquerda", across=400)
    desk.pull("Largura da coluna da direita", across=-400)
    desk.pull("Altura de Registro", down=500)
    chosen = desk.size("Registro")

    for width, height in ((1280, 620), (1000, 700), (600, 900)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".docked")).to_have_count(5 if width > 900 else 0)
        assert page.locator(".stage").bounding_box()["width"] > 520
        assert flaws(page) == []
        if width > 1200:
            expect(desk.bag).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 1920, "height": 1200})
    expect(page.locator(".docked")).to_have_count(5)
    assert desk.size("Registro") == chosen
