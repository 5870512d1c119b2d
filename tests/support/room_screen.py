"""Plays in a multiplayer room in a browser."""

from playwright.sync_api import expect

RAIDER = """
from games.pokerpg.bosses.queries import this_week
from games.pokerpg.careers.actions import add
from games.pokerpg.engine.journey.setup import Mode
from tests.support.bosses import *
from tests.support.careers import marks
player = Player.objects.latest("pk")
add(player.pk, Mode.ROGUELIKE, marks(savings=20000))
Stock.objects.create(player=player, item="rupturecrystal", count=1)
for species in ("garchomp", "lucario", "blastoise"):
    induct(player, pokemon(species, 100, moves=("darkpulse", "splash", "memento"), might=COLOSSAL))
Player.objects.filter(pk=player.pk).update(insignia="boss-" + default_content().bosses[0].id)
"""


class Visitor:
    """One browser in a room."""

    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.chat = page.get_by_role("log", name="Chat")
        self.draft = page.get_by_label("Mensagem")
        self.members = page.get_by_role("list", name="Quem está na sala")
        self.aftermath = page.get_by_role("region", name="O que você levou")
        self.moves = page.get_by_role("group", name="Golpes").get_by_role("button")

    def settle(self):
        expect(self.page.locator("main.room")).to_have_attribute("aria-busy", "false")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name).first.click()
        self.settle()

    def open_room(self, mode):
        self.page.goto("/pokerpg/salas")
        self.press(f"Criar sala {mode}")
        return self.page.url.split("/")[-1]

    def enter(self, code):
        self.page.goto(f"/?sala={code}")
        self.settle()

    def bring(self, source, name):
        self.press(source)
        self.press(name, self.dialog)
        expect(self.page.get_by_role("button", name=source)).to_have_attribute(
            "aria-pressed", "true"
        )

    def attack(self, move, target=None):
        self.settle()
        self.moves.filter(has_text=move).click()
        if target:
            self.dialog.get_by_role("button", name=target).first.click()
        self.settle()
