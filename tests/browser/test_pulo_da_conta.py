"""Pulo da Conta by keyboard and by touch, with seeded dice and a clock that the test moves."""

import re

import pytest
from playwright.sync_api import expect

PAGE = "/pulo-da-conta/"
FELL = "Você caiu! Escolha a plataforma com a conta certa."
# A frame is at most a quarter of a second, and few frames keep the tests quick.
FRAMES = """
  let now = 0, waiting = [], seed = 0;
  crypto.getRandomValues = (numbers) => numbers.fill(++seed);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.play = (ms) => {
    for (let left = ms; left >= 0; left -= 250) {
      now += Math.min(left, 250);
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
"""


class Player:
    """Plays by keyboard, knowing what a screen reader is told."""

    def __init__(self, page, query=""):
        self.page = page
        page.add_init_script(FRAMES)
        page.goto(PAGE + query)
        page.evaluate("document.fonts.ready")
        self.wait(0)

    def down(self, action):
        self.page.keyboard.down({"left": "a", "right": "ArrowRight", "jump": "Space"}[action])

    def lift(self):
        for key in ("a", "ArrowRight", "Space"):
            self.page.keyboard.up(key)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def wait(self, ms):
        self.page.evaluate("ms => play(ms)", ms)

    @property
    def answer(self):
        left, right = re.fullmatch(r"(\d) \+ (\d) = \?", self.page.inner_text("#question")).groups()
        return int(left) + int(right)

    @property
    def platforms(self):
        rows = self.page.locator("#platforms li").all()
        return [
            (int(r.text_content().split(":")[0]), int(r.get_attribute("data-offset"))) for r in rows
        ]

    def jump_to(self, *, right):
        offset = next(x for number, x in self.platforms if (number == self.answer) == right)
        self.down("left" if offset < 0 else "right")
        self.down("jump")
        self.wait(abs(offset) / 0.4 + 20)
        self.lift()
        self.wait(1500)

    def expect_standing(self, score, streak):
        expect(self.page.locator("#score")).to_have_text(f"Pontos: {score}")
        expect(self.page.locator("#streak")).to_have_text(f"Sequência: {streak}")

    def expect_new_game(self):
        self.expect_standing(0, 0)
        expect(self.page.get_by_role("alertdialog")).to_be_hidden()
        assert [number for number, _ in self.platforms] == [self.answer] * 2


class Toucher(Player):
    """Each button goes down under a finger of its own."""

    def __init__(self, page):
        super().__init__(page)
        self.fingers = []
        self.screen = page.context.new_cdp_session(page)

    def down(self, action):
        box = self.page.locator(f"[data-action={action}]").bounding_box()
        self.fingers.append({"id": len(self.fingers), "x": box["x"] + 30, "y": box["y"] + 30})
        self.touch("touchStart")
        expect(self.page.locator(".held")).to_have_count(len(self.fingers))

    def lift(self):
        self.fingers = []
        self.touch("touchEnd")
        expect(self.page.locator(".held")).to_have_count(0)

    def touch(self, kind):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": self.fingers})

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()


@pytest.mark.parametrize(("screen", "hands"), [("desktop", Player), ("phone", Toucher)])
def test_scoring_losing_both_ways_and_restarting(open_page, screen, hands):
    page = open_page(screen, reduced_motion="reduce")
    player = hands(page)
    ending = page.get_by_role("alertdialog", name="Fim do pulo!")
    assert page.get_by_role("button", name="PULAR").is_visible() == (screen == "phone")

    player.jump_to(right=True)
    player.jump_to(right=True)
    player.expect_standing(22, 2)
    expect(page.get_by_role("status")).to_contain_text("Mais 12 pontos. Quanto é")
    player.jump_to(right=False)
    expect(ending).to_contain_text(f"A resposta era {player.answer}. Tente outra vez!")
    player.expect_standing(22, 0)
    player.press("Jogar de novo")
    player.expect_new_game()

    player.down("left")
    player.wait(1500)
    player.lift()
    expect(ending).to_contain_text(FELL)
    player.press("Recomeçar")
    player.expect_new_game()

    # Recomeçar has the focus, and Space must jump without pressing it.
    player.jump_to(right=True)
    player.expect_standing(10, 1)
    page.keyboard.press("r")
    player.expect_new_game()

    page.reload()
    expect(page.get_by_text("Recorde: 22")).to_be_visible()
    assert page.context.cookies() == []


def test_turning_the_phone_or_leaving_the_tab_in_mid_jump_loses_nothing(open_page):
    page = open_page("phone", device_scale_factor=2)
    player = Player(page)
    player.jump_to(right=True)

    player.down("jump")
    player.down("left")
    player.wait(400)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.wait(2000)
    expect(page.locator(".held")).to_have_count(0)
    player.lift()

    page.keyboard.press("w")
    player.wait(400)
    page.set_viewport_size({"width": 740, "height": 360})
    # The browser tells observers of a new size as it paints.
    page.screenshot()
    player.wait(2000)
    for name in ("Esquerda", "Direita", "PULAR", "Recomeçar"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    assert page.evaluate("canvas.width / canvas.clientWidth") == 2
    player.jump_to(right=True)
    player.expect_standing(22, 2)


def test_a_bad_link_says_so_and_the_menu_makes_a_good_one(page):
    player = Player(page, "?conta=raiz")
    expect(page.get_by_role("alert")).to_contain_text("Este link não deu certo")
    player.expect_new_game()

    player.press("Opções")
    expect(page.get_by_label("Sons")).not_to_be_checked()
    page.get_by_label("Sons").check()
    page.get_by_label("Multiplicação").check()
    page.get_by_label("Treino").check()
    page.get_by_label("até").fill("50")
    player.press("Jogar")
    expect(page.get_by_text("Use números de 1 a 20")).to_be_visible()
    page.get_by_label("até").fill("3")
    link = page.get_by_label("Link destas contas").input_value()
    player.press("Jogar")
    assert page.url == link

    page.goto(link)
    expect(page.locator("#question")).to_have_text(re.compile(r"[23] × [23] = \?"))
    expect(page.get_by_text("Treino: 0 para rever")).to_be_visible()
