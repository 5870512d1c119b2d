"""A whole journey by ear: only keys go in, and only roles, names and live regions come out."""

import re

from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import Game

MOST_TABS = 80
MOST_TURNS = 40
#: One knockout short of evolving.
ON_THE_BRINK = """
journey.encounter = None
trip.grow_to(15, "ember")
trip.hero.xp = trip.view.party[0].xp.full - 1
face(trip, someone(trip, "onix", 6))
"""

#: Keeps what a live region would make a screen reader say, one entry for each interruption.
LISTEN = """
window.heard = [];
const LIVE = "[aria-live], [role=status], [role=alert], [role=log]";
new MutationObserver((changes) => {
  for (const { target, addedNodes, type } of changes) {
    const region = (target.closest ? target : target.parentElement)?.closest(LIVE);
    const modal = [...document.querySelectorAll(":modal")].at(-1) ?? document;
    if (!region || region.ariaLive === "off" || !modal.contains(region)) continue;
    const nodes = type === "characterData" ? [target] : addedNodes;
    for (const node of nodes) if (node.textContent.trim()) heard.push(node.textContent);
  }
}).observe(document, { childList: true, characterData: true, subtree: true });
"""
RING = """() => {
  const own = document.activeElement;
  const rings = [own, own.closest("label") ?? own].map((each) => getComputedStyle(each));
  return rings.some((ring) => ring.outlineStyle !== "none" && parseFloat(ring.outlineWidth) >= 2);
}"""


class Listener:
    def __init__(self, page):
        self.page, self.game = page, Game(page)
        self.devtools = page.context.new_cdp_session(page)
        page.add_init_script(LISTEN)

    @property
    def focus(self):
        """The role and the name of what has the focus, from the browser's accessibility tree."""
        found = self.devtools.send("Runtime.evaluate", {"expression": "document.activeElement"})
        query = {"objectId": found["result"]["objectId"], "fetchRelatives": False}
        node = self.devtools.send("Accessibility.getPartialAXTree", query)["nodes"][0]
        return f"{node['role']['value']} {node.get('name', {}).get('value', '')}".strip()

    def tab_to(self, pattern, key="Tab"):
        passed = []
        while not re.match(pattern, focus := self.focus):
            passed.append(focus)
            assert len(passed) < MOST_TABS, passed
            self.page.keyboard.press(key)
        assert "button" not in passed, f"A button has no name: {passed}"
        assert self.page.evaluate(RING), f"No ring on {focus}"

    def act(self, key, until):
        """Presses a key, and returns all that was said up to the words awaited."""
        self.page.evaluate("heard.length = 0")
        self.page.keyboard.press(key)
        self.page.wait_for_function("(until) => new RegExp(until).test(heard)", arg=until)
        self.game.settle()
        assert self.page.evaluate("document.activeElement !== document.body"), "Focus was lost"
        return self.page.evaluate("heard")

    def fight(self, move, until):
        """Every turn is one message, which ends with how everyone stands."""
        for _ in range(MOST_TURNS):
            self.tab_to(f"button {move}")
            [turn] = self.act("Enter", until="usou")
            if re.search(until, turn):
                return turn
            assert re.search(r"Charmander: \d+ de \d+ de HP.*\d+ de \d+ de HP", turn)
        raise AssertionError("The fight did not end")


def test_a_journey_from_the_title_to_its_end(open_page, server):
    page = open_page("desktop", reduced_motion="reduce")
    me = Listener(page)
    page.goto("/pokerpg/")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    me.tab_to("link Pular e criar")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Nova jornada")).to_be_focused()
    me.tab_to("radio Roguelike")
    me.tab_to("radio Bulbasaur")
    me.tab_to("radio Charmander", key="ArrowRight")
    me.tab_to("button Começar como Charmander")
    page.keyboard.press("Enter")
    me.game.settle()

    me.tab_to("button Loja")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Loja")).to_be_visible()
    me.tab_to("button Poção")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name=re.compile("^Poção Recupera"))).to_be_focused()
    page.keyboard.press("Enter")
    me.tab_to("button Comprar")
    me.act("Enter", until="Comprou 1× Poção")
    me.tab_to("button Sair da loja", key="Shift+Tab")
    page.keyboard.press("Enter")
    expect(me.game.actions.get_by_role("button", name="Explorar")).to_be_visible()
    me.tab_to("button Explorar")
    [meeting] = me.act("Enter", until="de HP")
    assert "Charmander: " in meeting

    plant(server, me.game, ON_THE_BRINK)
    turn = me.fight("Ember", until="Hora de evoluir")
    assert "Vitória" in turn
    me.tab_to("button Evoluir para Charmeleon")
    me.act("Enter", until="evoluiu para Charmeleon")

    plant(server, me.game, "face(trip, someone(trip, 'blastoise', 90, 'surf'))")
    me.fight("Ember", until=r"Game Over.*: \d")
    me.tab_to("link Nova jornada")
