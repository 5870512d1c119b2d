"""Every screen that a player sees, at three sizes and in both themes.

None may have a serious fault by axe-core, sideways scroll, a broken picture or a small target.
The page's fixture adds errors in the console and requests to other hosts.
"""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.audit import Auditor
from tests.support.bosses import SAME_BOSS
from tests.support.members import sign_in_on
from tests.support.planting import plant
from tests.support.pokerpg_screen import Game
from tests.support.room_screen import RAIDER, Visitor
from tests.support.saga_screen import Saga
from tests.support.space_hauler import at_gate, resume, saved_run, start_run

VETERAN = """
from games.pokerpg.careers.actions import add
from games.pokerpg.engine.journey.setup import Mode
from tests.support.bosses import colossus, induct
from tests.support.careers import marks
from tests.support.finishes import account, finish
me = Player.objects.latest("pk")
add(me.pk, Mode.ROGUELIKE, marks(seen={"pidgey": 12}, defeated={"pidgey": 10}, savings=20000))
induct(me, colossus("garchomp"))
rival = account("Bia")
rival.friend_code = "BBBBBB"
rival.save()
Friendship.objects.create(asker=me, asked=rival, is_accepted=True)
finish(rival, 12345)
"""
A_FULL_HOUSE = """
trip.grow_to(30, "ember", "swift", "growl", "dragonbreath")
join(trip, "onix", 20), join(trip, "zubat", 20), join(trip, "ditto", 20)
journey.stow("wildhoney", 3), journey.stow("leftovers")
"""
A_CROWD = """
from games.pokerpg.engine.pokemon import Status
trip.hero.status, trip.hero.hp = Status.BURN, 20
ambush(trip, *(someone(trip, name, 40) for name in ("gastly", "lapras", "machop")), at_once=3)
"""
A_QUESTION = """
journey.encounter = None
trip.hero.restore()
trip.hero.xp = trip.view.party[0].xp.full - 1
trip.beat("caterpie", 2)
"""


@pytest.fixture(scope="module", autouse=True)
def _same_boss(server):
    server.python(SAME_BOSS)


@pytest.fixture
def page(open_page):
    return open_page("desktop", reduced_motion="reduce")


@pytest.fixture
def audit(page):
    auditor = Auditor(page)
    yield auditor
    assert not auditor.findings, auditor.report


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").first.click()


def look_in_dialog(audit, opener):
    dialog = audit.page.get_by_role("dialog")
    press(audit.page, opener)
    expect(dialog).to_be_visible()
    audit.look(f"dialog: {opener}")
    audit.page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()


def start_the_fight(host, guest):
    for each in (host, guest):
        each.press("Pronto")
    host.press("Começar a luta")
    expect(host.moves.first).to_be_visible()
    host.settle()


def test_the_sweep_itself_finds_each_kind_of_fault(page):
    page.set_content(
        """<html lang="pt"><title>Mau</title><style>
          @media (prefers-color-scheme: dark) { p { color: #ddd } }
          @media (width: 844px) { p { width: 900px } }
        </style><main><p>Texto</p><button></button><img alt="" src="data:,nada"></main>"""
    )
    auditor = Auditor(page)
    auditor.look("bad")
    for kind in ("color-contrast", "button-name", "px wide", "small:", "data:,nada"):
        assert kind in auditor.report


def test_the_site(page, audit, console_errors):
    listed = re.findall(r"<loc>(.*?)</loc>", page.request.get("/sitemap.xml").text())
    games = {"/pokerpg/", "/space-hauler/", "/pulo-da-conta/"}
    pages = {urlsplit(url).path for url in listed} - games
    assert len(pages) > 10
    for address in sorted({*pages, "/conta/entrar/", "/relatos/"}):
        audit.visit(address)
    audit.visit("/nada/")
    assert "404" in console_errors.pop()


def test_a_newcomers_screens(page, audit, console_errors):
    audit.visit("/pokerpg/")
    audit.visit("/pokerpg/nova")
    page.get_by_role("radio", name="Saga", exact=True).check()
    audit.look("a Saga's creation")
    audit.visit("/pokerpg/conta")
    audit.visit("/pokerpg/nada")
    look_in_dialog(audit, "Menu")
    press(page, "Menu")
    press(page, "Bugs e sugestões")
    expect(page.get_by_label("Título")).to_be_visible()
    audit.look("report's form")
    audit.visit("/pokerpg/tutorial")
    page.evaluate("dispatchEvent(new ErrorEvent('error', { message: 'Ensaio' }))")
    expect(page.get_by_role("button", name="Relatar")).to_be_visible()
    audit.look("fault's notice")
    assert "Ensaio" in console_errors.pop()


def test_a_journey(page, audit, server):
    game = plant(server, Game(page).start(), A_FULL_HOUSE)
    audit.look("exploring")
    look_in_dialog(audit, "Mochila")
    game.press("Loja")
    audit.look("shop")
    look_in_dialog(audit, "Poção")
    game.press("Sair da loja")

    journey = page.url.split("/jornada/")[1][:36]
    server.python(f"from tests.support.eggs import plant_egg; plant_egg('{journey}', 'riolu', 0)")
    page.reload()
    expect(game.dialog).to_contain_text("Nasceu Riolu!")
    audit.look("hatching")
    game.press("Dar as boas-vindas", within=game.dialog)

    plant(server, game, A_CROWD)
    audit.look("battle")
    for opener in ("Ember", re.compile("^Detalhes")):
        look_in_dialog(audit, opener)
    plant(server, game, A_QUESTION)
    assert game.phase == "question"
    audit.look("question")
    game.decline_questions()
    game.end_journey()
    audit.look("ending")


def test_the_screens_of_a_veteran(page, audit, server):
    sign_in_on(page, server, "ana@example.com")
    game = plant(server, Game(page).start(), "trip.grow_to(40, 'swift')")
    game.meet_a_wild_pokemon()
    game.fight_to_the_end()
    server.python(VETERAN)
    audit.visit("/pokerpg/")

    doors = page.get_by_role("navigation", name="Telas do jogo").get_by_role("link")
    addresses = doors.evaluate_all("links => links.map((link) => link.pathname)")
    assert len(addresses) > 10
    for address in (*addresses, "/pokerpg/offline"):
        audit.visit(address)
    page.goto("/pokerpg/pokedex")
    page.get_by_role("searchbox").fill("Pidgey")
    look_in_dialog(audit, "Pidgey")
    page.goto("/pokerpg/conta")
    page.get_by_role("link", name="Ver perfil").click()
    expect(page.get_by_text("Joga desde")).to_be_visible()
    audit.look("profile")
    page.goto("/pokerpg/historico")
    page.get_by_role("main").get_by_role("link", name="Charmander").first.click()
    page.get_by_role("link", name="Vitória").first.click()
    press(page, "Próximo turno")
    audit.look("replay")

    page.goto("/pokerpg/arena")
    page.get_by_role("region", name="Seu time").get_by_role("button", name="Garchomp").click()
    press(page, "Desafiar o chefe")
    game.press("Lutar", within=game.dialog)
    audit.look("arena's fight")


def test_a_room(page, audit, open_page):
    guest = open_page(reduced_motion="reduce")
    page.goto("/pokerpg/salas")
    press(page, "Criar sala PvP")
    page.wait_for_url("**/sala/*")
    guest.goto(page.url)
    for each in (page, guest):
        press(each, "Convidado")
        each.get_by_role("dialog").get_by_role("button", name="Squirtle").click()
        expect(each.get_by_role("button", name="Convidado", pressed=True)).to_be_visible()
        press(each, "Pronto")
    guest.get_by_label("Mensagem").fill("Boa sorte!")
    guest.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Começar a luta")).to_be_enabled()
    audit.look("lobby")
    press(page, "Começar a luta")
    expect(Game(page).moves.first).to_be_visible()
    audit.look("room's fight")
    guest.get_by_role("button", name="Sair", exact=True).click()
    press(guest, "Sair da sala")
    expect(page.get_by_role("region", name="O que você levou")).to_be_visible()
    audit.look("room after a fight")
    for mode in ("Co-op", "Raide"):
        page.goto("/pokerpg/salas")
        press(page, f"Criar sala {mode}")
        expect(page.get_by_label("Mensagem")).to_be_attached()
        audit.look(f"{mode} lobby")


def test_a_trade_and_a_fight_in_co_op(page, audit, open_page, server):
    partner = open_page(reduced_motion="reduce")
    for each, name in ((page, "carla"), (partner, "davi")):
        sign_in_on(each, server, f"{name}@example.com")
        plant(server, Game(each).start(), A_FULL_HOUSE)
    host, guest = Visitor(page), Visitor(partner)
    guest.enter(host.open_room("Co-op"))
    for each in (host, guest):
        each.bring("Minha jornada", "Charmander")
    look_in_dialog(audit, "Chamar amigos")
    host.press("Propor troca")
    for each in (host, guest):
        each.press("Onix", each.page.get_by_role("group", name="Escolha um aliado"))
    expect(page.get_by_role("button", name="Confirmar a troca")).to_be_enabled()
    audit.look("trade")
    for each in (host, guest):
        each.press("Confirmar a troca")
    start_the_fight(host, guest)
    audit.look("co-op fight")


def test_a_raid(page, audit, open_page, server):
    host, guest = Visitor(page), Visitor(open_page(reduced_motion="reduce"))
    code = host.open_room("Raide")
    for each in (host, guest):
        each.enter(code)
        server.python(RAIDER)
        each.enter(code)
        each.press("Garchomp", each.page.get_by_role("region", name="Seu time"))
    audit.look("raid's preparation")
    start_the_fight(host, guest)
    audit.look("raid's fight")
    look_in_dialog(audit, "Revives e raide")


def test_the_saga(page, audit, server):
    saga = Saga(page).start(companions=["Squirtle"])
    expect(page.get_by_role("heading", name="Capítulo 1")).to_be_visible()
    audit.look("chapter's card")
    saga.turn_card()
    expect(saga.talk).to_be_visible()
    audit.look("conversation")
    plant(server, saga, "journey.saga.talk = None")
    audit.look("map")
    drawers = page.get_by_role("navigation", name="Gavetas").get_by_role("button")
    for name in drawers.locator("> span").all_text_contents():
        look_in_dialog(audit, name)
    plant(server, saga, "face(trip, someone(trip, 'tangela', 9), someone(trip, 'zubat', 2))")
    audit.look("Saga's fight")
    look_in_dialog(audit, "Comitiva")


def test_space_hauler(page, audit):
    audit.visit("/space-hauler/")
    start_run(page)
    audit.look("route")
    run = saved_run(page)
    resume(page, at_gate(run, "station") | {"phase": "station", "scrap": 500})
    audit.look("station")
    run = at_gate(run, "open", stern="autocannon") | {"hull": 1}
    run["balance"]["voyage"]["standard"] |= {"budget": 60, "spawn_near": 7, "spawn_far": 8}
    resume(page, run)
    press(page, "Popa: Autocanhão")
    audit.look("cockpit")
    page.keyboard.press("Escape")
    press(page, "Partir")
    expect(page.get_by_role("region", name="Dano por defesa")).to_be_visible()
    audit.look("defeat")


def test_pulo_da_conta(page, audit):
    audit.visit("/pulo-da-conta/")
    look_in_dialog(audit, "Opções")
    page.keyboard.down("ArrowLeft")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    audit.look("fall")
    page.keyboard.up("ArrowLeft")
    page.evaluate("dispatchEvent(new ErrorEvent('error', { message: 'Ensaio' }))")
    expect(page.get_by_role("button", name="Relatar")).to_be_focused()
    audit.look("fault's dialog")
