"""Walks and talks through the Saga in a browser."""

from playwright.sync_api import expect

from tests.support.pokerpg_screen import Game

#: Delays what the page sends by 200 ms, and until `window.gate` resolves. `window.sent` lists it.
LATENCY = """{
  const send = WebSocket.prototype.send;
  window.sent = [];
  WebSocket.prototype.send = function (text) {
    window.sent.push(JSON.parse(text).command);
    setTimeout(async () => {
      await window.gate;
      send.call(this, text);
    }, 200);
  };
}"""
PUBLISH_THE_SMALL_STORY = """
from pathlib import Path
from games.packs.actions import amend
from games.packs.sections import all_sections
from games.pokerpg.saga.files import read_folder
[section] = [each for each in all_sections() if each.name == "pokerpg.saga"]
records = read_folder(Path("tests/saga/story")).records
amend(lambda edition: edition.with_tables(section, records), note="")
"""


class Saga:
    """One tab. Every action returns when the party stands still and the server knows where."""

    def __init__(self, page):
        self.page = page
        self.game = Game(page)
        self.map = page.get_by_role("application")
        self.talk = page.get_by_role("region", name="Conversa")
        self.drawer = page.get_by_role("dialog")

    def start(self, starter="Charmander", companions=()):
        self.page.goto("/pokerpg/nova")
        return self.set_out(starter, companions)

    def set_out(self, starter="Charmander", companions=()):
        self.page.get_by_role("radio", name="Saga", exact=True).check()
        self.page.get_by_role("radio", name=starter).check()
        for name in companions:
            self.page.get_by_role("checkbox", name=name).check()
        self.page.get_by_role("button", name="Começar").click()
        return self

    def settle(self):
        self.page.wait_for_function("""async () => {
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          return true;
        }""")
        self.page.locator(".world[data-settled=true], .saga-fight").wait_for()

    def turn_card(self):
        self.page.locator(".title-card").get_by_role("button", name="Continuar").click()

    def open(self, drawer):
        self.page.get_by_role("navigation", name="Gavetas").get_by_role(
            "button", name=drawer
        ).click()
        return self.drawer

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.drawer).to_be_hidden()

    def go_to(self, name):
        self.open("Por perto").get_by_role("button", name=name).first.click()
        self.settle()

    def read(self):
        """Pages on to the next answers, or to the end. Returns the lines."""
        lines = []
        self.settle()
        onward = self.talk.get_by_role("button", name="Continuar")
        while self.talk.is_visible():
            line = self.talk.locator("[aria-live]").inner_text()
            if line not in lines[-1:]:
                lines.append(line)
            if not onward.is_visible():
                break
            self.page.keyboard.press("Enter")
            self.settle()
        return lines

    def answer(self, text):
        self.talk.get_by_role("button", name=text).click()
        return self.read()
