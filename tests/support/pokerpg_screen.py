"""Plays PokéRPG in a browser, in the game's own words."""

import re

from playwright.sync_api import expect

#: Far more than any luck needs: about half of all steps meet a Pokémon.
PATIENT_STEPS = 60
PATIENT_TURNS = 80
SMALLEST_TARGET = 44

FLAWS = """async (smallest) => {
  const root = document.documentElement;
  const pictures = [...document.images];
  for (const picture of pictures) picture.loading = "eager";
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  const targets = [...document.querySelectorAll("a, button, input, select, summary")];
  const isSmall = (target) => {
    // A link within a sentence is as tall as its line.
    const isInProse = getComputedStyle(target).display === "inline"
      && target.closest("p, li, dd, td")?.textContent.trim().length > target.textContent.length;
    if (isInProse) return false;
    const { offsetWidth, offsetHeight } = target.closest("label") ?? target;
    const isDrawn = target.checkVisibility({ contentVisibilityAuto: true });
    return isDrawn && Math.min(offsetWidth, offsetHeight) < smallest;
  };
  return [
    ...(root.scrollWidth > root.clientWidth ? [`${root.scrollWidth} px wide`] : []),
    ...pictures.filter((one) => one.isConnected && !one.naturalWidth).map((one) => one.src),
    ...targets.filter(isSmall).map((target) => `small: ${target.outerHTML.slice(0, 120)}`),
  ];
}"""

#: A find or a hit stays on the stage until the next command, and is no part of the state.
LASTING_TEXT = """(parts) => parts.map((part) => {
  const copy = part.cloneNode(true);
  for (const passing of copy.querySelectorAll(".finding, .effect")) passing.remove();
  return copy.textContent;
})"""


def flaws(page, smallest=SMALLEST_TARGET):
    """Sideways scroll, broken pictures and targets too small for a thumb."""
    return page.evaluate(FLAWS, smallest)


class Game:
    """One tab. Every action returns when the server has answered and the beats have played."""

    def __init__(self, page):
        self.page = page
        self.actions = page.get_by_role("region", name="Ações")
        self.log = page.get_by_role("log")
        self.dialog = page.get_by_role("dialog")
        self.notice = page.get_by_role("status")
        self.bag = page.get_by_role("region", name="Mochila")
        self.foes = page.get_by_role("region", name="Lado rival")
        self.moves = page.get_by_role("group", name="Golpes").get_by_role("button")

    def start(self, mode="Fácil", starter="Charmander", level=None, nickname=None):
        self.page.goto("/pokerpg/")
        self.page.get_by_role("link", name="Nova jornada").click()
        self.page.get_by_role("radio", name=mode, exact=True).check()
        self.page.get_by_role("radio", name=starter).check()
        if level:
            self.page.get_by_label("Nível inicial").select_option(str(level))
        if nickname:
            self.page.get_by_label("Apelido").fill(nickname)
        self.page.get_by_role("button", name="Começar").click()
        return self.settle()

    def open(self, address):
        self.page.goto(address)
        return self.settle()

    def settle(self):
        expect(self.actions).to_have_attribute("aria-busy", "false")
        return self

    def press(self, name, within=None):
        (within or self.actions).get_by_role("button", name=name).first.click()
        self.settle()

    @property
    def phase(self):
        return self.page.get_by_role("main").get_attribute("data-phase")

    @property
    def money(self):
        wallet = self.page.get_by_role("banner").get_by_text("₽").inner_text()
        return int(re.sub(r"\D", "", wallet))

    @property
    def lines(self):
        return self.log.locator("p").all_inner_texts()

    @property
    def state(self):
        """All that the screen says of the journey, but for the older lines of the log."""
        parts = self.page.locator(".stage-picture, .controls, .sheet-panel, .bag-panel")
        return (parts.evaluate_all(LASTING_TEXT), self.money, self.lines[-3:])

    def meet_a_wild_pokemon(self):
        for _ in range(PATIENT_STEPS):
            self.press("Explorar")
            if self.page.locator(".hunter").count():
                self.fight_to_the_end()
                self.decline_questions()
            elif self.phase == "battle":
                return
        raise AssertionError(f"Nobody appeared: {self.lines}")

    def attack(self):
        usable = self.moves.and_(self.page.locator("[aria-disabled=false]"))
        usable.filter(has_text="Poder").last.click()
        if self.dialog.is_visible():
            self.dialog.locator(".target[aria-disabled=false]").first.click()
        self.settle()

    def fight_to_the_end(self):
        for _ in range(PATIENT_TURNS):
            if self.phase != "battle":
                return
            self.attack()
        raise AssertionError(f"The battle did not end: {self.lines}")

    def decline_questions(self):
        while self.phase == "question":
            self.actions.get_by_role("button").last.click()
            self.settle()

    def win_a_fight(self):
        """For a mode that forgives fainting: tries until the XP bar has moved."""
        xp = self.page.get_by_role("region", name="Ficha").get_by_role("meter", name="XP")
        before = xp.get_attribute("aria-valuenow"), xp.get_attribute("aria-valuemax")
        for _ in range(PATIENT_STEPS):
            self.meet_a_wild_pokemon()
            self.fight_to_the_end()
            self.decline_questions()
            if (xp.get_attribute("aria-valuenow"), xp.get_attribute("aria-valuemax")) != before:
                return
        raise AssertionError(f"No fight was won: {self.lines}")

    def choose_in_shop(self, item):
        if self.phase != "shopping":
            self.press("Loja")
        ware = self.page.get_by_text(item, exact=True)
        division = self.actions.locator("details", has=ware)
        if division.get_attribute("open") is None:
            division.locator("summary").click()
        division.locator(ware).click()

    def buy(self, item, quantity=1):
        self.choose_in_shop(item)
        self.dialog.get_by_label("Quantidade").fill(str(quantity))
        self.press("Comprar", within=self.dialog)
        self.press("Sair da loja")

    def end_journey(self):
        self.page.get_by_role("button", name="Menu").click()
        self.dialog.get_by_role("button", name="Encerrar jornada").click()
        self.dialog.get_by_role("button", name="Encerrar", exact=True).click()
        self.settle()
