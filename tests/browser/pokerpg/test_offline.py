"""The games with their server stopped. Only these tests let the service worker run."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.journeys.gamers import JOURNEYS
from tests.support.browser import excuse_outage
from tests.support.machine import wait_until
from tests.support.pokerpg_screen import Game, flaws
from tests.support.saga_screen import PUBLISH_THE_SMALL_STORY, Saga
from tests.support.wire import Wire

#: Pyodide starts in seconds, but in many on a busy machine.
BOOT_MS = 240_000


class Site:
    """The server, which a test stops and starts on one port."""

    def __init__(self, server):
        self.server = server

    def stop(self):
        self.server.finish()

    def start(self):
        self.server.start(self.server.port)


@pytest.fixture
def site(server):
    site = Site(server)
    yield site
    if not server.is_running:
        site.start()


@pytest.fixture
def page(open_page, console_errors):
    page = open_page(reduced_motion="reduce", service_workers="allow")
    page.context.set_default_timeout(BOOT_MS)
    yield page
    excuse_outage(console_errors)


def prepare(page):
    page.goto("/pokerpg/offline")
    expect(page.get_by_text("Pronto: este aparelho")).to_be_visible(timeout=BOOT_MS)


def wait_for(page, words):
    expect(page.locator(".link-state-words")).to_contain_text(words, timeout=BOOT_MS)


def take_a_turn(game):
    if game.phase == "battle":
        game.attack()
    elif game.phase == "question":
        game.actions.get_by_role("button").last.click()
        game.settle()
    else:
        game.press("Explorar")


def test_play_goes_on_with_no_server_and_is_all_there_when_it_returns(page, site, open_page):
    game = Game(page).start(level=30)
    game.meet_a_wild_pokemon()
    address, online = page.url, game.state
    prepare(page)
    assert flaws(page) == []
    site.stop()

    for path, part in [("/space-hauler/", "#hud button"), ("/pulo-da-conta/", "button")]:
        page.goto(path)
        expect(page.locator(f"{part}:visible").first).to_be_visible()
    page.get_by_role("button", name="Opções").first.click()
    page.get_by_role("link", name="Bugs e sugestões").click()
    expect(page.get_by_label("Título")).to_be_visible()
    expect(page.get_by_role("link", name="Voltar")).to_have_attribute("href", "/pulo-da-conta/")
    page.goto("/pokerpg/tutorial")
    page.get_by_role("button", name="Continuar").click()
    game.press("Loja")
    expect(page.get_by_role("heading", name="Compre um item")).to_be_visible()
    page.goto(address)
    wait_for(page, "Offline")
    assert game.settle().state == online
    for _ in range(30):
        take_a_turn(game)
    wait_for(page, "30 ações esperando")
    assert flaws(page) == []
    offline = game.state

    site.start()
    wait_for(page, "Tudo salvo")
    assert game.state == offline
    elsewhere = open_page(reduced_motion="reduce")
    elsewhere.context.add_cookies(page.context.cookies())
    other = Game(elsewhere).open(address)
    assert other.state == offline
    take_a_turn(game)
    expect(other.log.locator("p").last).to_have_text(game.lines[-1])


def test_a_newcomer_who_saw_only_the_home_page_plays_offline_and_it_counts(page, site):
    page.goto("/")
    is_kept = "async (url) => Boolean(await caches.match(url, { ignoreVary: true }))"
    engine = json.loads(page.locator("#offline-runtime").text_content())["engine"]
    wait_until(lambda: page.evaluate(is_kept, engine), "the engine, which is fetched last")
    site.stop()

    page.goto("/pokerpg/nova")
    page.get_by_role("radio", name="Squirtle").check()
    page.get_by_role("button", name="Começar").click()
    wait_for(page, "1 ação esperando")
    game = Game(page).settle()
    game.buy("Poção")
    # As when they have expired: handing in the queue must not depend on loading a page.
    page.context.clear_cookies()
    site.start()
    wait_for(page, "Tudo salvo")
    [card] = page.request.get(JOURNEYS).json()["under_way"]
    assert card["summary"]["name"] == "Squirtle"
    assert game.settle().money == 300


def start_with_an_egg(page, server):
    """Returns a journey whose egg will be ready in an hour."""
    Game(page).start(nickname="Choca")
    journey = page.url.rsplit("/", 1)[-1]
    server.python(
        f"from tests.support.eggs import plant_egg; plant_egg('{journey}', 'dratini', 3600)"
    )
    return journey


def go_to(page, path):
    """Without loading a page, which would start Pyodide again."""
    move = "(path) => { history.pushState({}, '', path); dispatchEvent(new Event('popstate')); }"
    page.evaluate(move, path)


def write_a_report(page, title):
    go_to(page, "/pokerpg/")
    page.get_by_role("button", name="Bugs e sugestões").click()
    page.get_by_label("Título").fill(title)
    page.get_by_role("button", name="Enviar").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("Aguardando envio")
    page.keyboard.press("Escape")


def walk_in_a_new_saga(page):
    go_to(page, "/pokerpg/nova")
    saga = Saga(page).set_out()
    saga.turn_card()
    assert saga.read()[-1] == "Amanhece na vila, e o balde sobe vazio."
    saga.go_to("Casa da Benta")
    expect(saga.map).to_have_accessible_name("Mapa: Casa da Benta")


def hatch_the_egg(game, journey):
    game.page.clock.set_system_time(datetime.now() + timedelta(hours=2))
    go_to(game.page, f"/pokerpg/jornada/{journey}")
    expect(game.dialog).to_contain_text("Nasceu Dratini!")
    game.press("Dar as boas-vindas", within=game.dialog)
    game.page.clock.set_system_time(datetime.now())


def test_all_of_the_game_plays_offline_and_a_fork_is_shown_side_by_side(page, site, open_page):
    site.server.python(f"exec({PUBLISH_THE_SMALL_STORY!r}, {{}})")
    nesting = start_with_an_egg(page, site.server)
    game = Game(page).start(nickname="Brasa")
    address = page.url
    prepare(page)
    elsewhere = open_page(reduced_motion="reduce")
    elsewhere.context.add_cookies(page.context.cookies())
    Game(elsewhere).open(address).buy("Poção")
    elsewhere.close()
    site.stop()

    page.goto("/pokerpg/nova")
    page.get_by_role("radio", name="Squirtle").check()
    page.get_by_role("button", name="Começar").click()
    wait_for(page, "1 ação esperando")
    game.settle().end_journey()
    expect(page.get_by_text("aparecem quando ela for enviada")).to_be_visible()
    page.get_by_role("banner").get_by_role("link", name="PokéRPG").click()
    page.get_by_role("link", name="Pokédex").click()
    expect(page.get_by_role("button", name="Squirtle")).to_be_visible(timeout=BOOT_MS)
    page.get_by_role("link", name="Ranking").click()
    expect(page.get_by_text("precisa de internet").first).to_be_visible()
    write_a_report(page, "Escrito no avião")
    walk_in_a_new_saga(page)
    hatch_the_egg(game, nesting)
    go_to(page, address)
    wait_for(page, "Offline")
    game.settle().buy("Poção", 2)

    site.start()
    game.dialog.filter(has_text="relógio").get_by_role("button", name="Entendi").click()
    second = game.dialog.get_by_role("region", name="Chegou depois")
    expect(second).to_contain_text("Não verificada", timeout=BOOT_MS)
    expect(game.dialog.get_by_role("region", name="Chegou primeiro")).to_contain_text("Vale para")
    assert flaws(page) == []
    second.get_by_role("button", name="Continuar").click()
    expect(game.bag).to_contain_text("Poção ×5")
    assert game.open(address).money == 300
    page.goto("/pokerpg/")
    expect(page.get_by_role("region", name="Encerradas")).to_contain_text("Squirtle")

    saved = """
rows = Journey.objects.filter(is_unverified=False)
saga, nest = (Save.of(row).state for row in (rows.get(mode="saga"), rows.get(id=nesting)))
print(saga.saga.position.map, saga.marks.played_offline, len(nest.eggs))
"""
    setup = f"from games.pokerpg.journeys.storage import Save; nesting = {nesting!r}"
    assert site.server.python(setup + saved) == "casa True 0"
    reports = "print([report.title for report in Report.objects.all()])"
    wait_until(
        lambda: page.evaluate("true") and site.server.python(reports) == "['Escrito no avião']",
        "the report",
    )


def test_a_lost_reply_is_played_on_the_device_once_and_two_tabs_share_one_queue(page):
    wire = Wire(page)
    game = Game(page).start()
    address = page.url
    prepare(page)
    game.open(address).choose_in_shop("Poção")
    wire.loses = "played"
    game.dialog.get_by_role("button", name="Comprar").click()
    # Playwright runs the wire only while it is being asked something.
    wait_until(lambda: page.evaluate("true") and wire.lost, "the server's answer")
    wire.is_cut = True
    page.context.set_offline(True)
    wire.tab.close()
    wait_for(page, "1 ação esperando")
    assert game.settle().money == 300

    other = Game(page.context.new_page())
    other.page.goto(address)
    wait_for(other.page, "1 ação esperando")
    other.settle().buy("Poção")
    expect(game.bag).to_contain_text("Poção ×5")
    game.settle().press("Explorar")
    wait_for(other.page, "4 ações esperando")
    offline = game.state

    wire.is_cut, wire.loses = False, None
    page.context.set_offline(False)
    wait_for(page, "Tudo salvo")
    wait_for(other.page, "Tudo salvo")
    assert game.open(address).state == other.state == offline
    expect(game.dialog).to_have_count(0)


def test_a_player_who_erases_their_data_does_not_get_an_unsent_queue_back(page):
    game = Game(page).start()
    address = page.url
    prepare(page)
    page.context.set_offline(True)
    go_to(page, address)
    wait_for(page, "Offline")
    game.settle().buy("Poção")
    wait_for(page, "3 ações esperando")
    go_to(page, "/pokerpg/offline")
    page.context.route("**/offline/batches", lambda route: route.abort())
    page.context.set_offline(False)

    page.goto("/pokerpg/conta")
    page.locator(".account-card .danger").click()
    game.dialog.get_by_role("textbox").fill("excluir")
    with page.expect_event("load"):
        game.dialog.locator(".danger").click()
    page.context.unroute("**/offline/batches")
    page.goto("/pokerpg/offline", wait_until="networkidle")
    expect(page.get_by_text("Pronto: este aparelho")).to_be_visible()
    expect(page.get_by_role("button", name="Exportar a jornada")).to_have_count(0)
    assert page.request.get(JOURNEYS).json()["under_way"] == []


BUY_TWO_IN_EVERY_PURCHASE = """async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = resolve; });
  const opening = indexedDB.open("pokerpg-offline");
  await done(opening);
  const walk = opening.result.transaction("steps", "readwrite").objectStore("steps").openCursor();
  for (await done(walk); walk.result; await done(walk)) {
    const { value } = walk.result;
    walk.result.update({ ...value, move: value.move.replace('"quantity":1', '"quantity":2') });
    walk.result.continue();
  }
}"""


def test_offline_play_after_a_room_is_no_fork_and_a_queue_edited_on_the_device_is_cut(page):
    game = Game(page).start()
    address = page.url
    prepare(page)
    # A forced reload leaves the page without its service worker.
    with page.expect_event("load"):
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    expect(page.get_by_text("Pronto: este aparelho")).to_be_visible(timeout=BOOT_MS)
    go_to(page, "/pokerpg/salas")
    page.get_by_role("button", name="Criar sala Co-op").click()
    page.get_by_role("button", name="Minha jornada").click()
    with page.expect_response("**/offline/kit"):
        game.dialog.get_by_role("button", name="Charmander").click()
    page.get_by_role("button", name="Sair", exact=True).click()
    expect(page.get_by_role("button", name="Criar sala Co-op")).to_be_visible()
    go_to(page, "/pokerpg/offline")
    expect(page.get_by_role("button", name="Exportar a jornada")).to_be_visible()

    page.context.set_offline(True)
    go_to(page, address)
    wait_for(page, "Offline")
    game.settle().buy("Poção")
    wait_for(page, "3 ações esperando")
    assert flaws(page) == []
    page.evaluate(BUY_TWO_IN_EVERY_PURCHASE)
    page.context.set_offline(False)
    expect(game.dialog).to_contain_text("a de número 2 não bateu", timeout=BOOT_MS)
    game.dialog.get_by_role("button", name="Entendi").click()
    wait_for(page, "Tudo salvo")
    assert (game.settle().phase, game.money) == ("shopping", 500)
    expect(game.dialog).to_have_count(0)


def test_a_journey_travels_by_file_and_a_tampered_queue_is_cut(
    page, open_page, tmp_path, console_errors
):
    Game(page).start(nickname="Faísca")
    page.goto("/pokerpg/offline")
    with page.expect_download() as download:
        page.get_by_role("button", name="Exportar a jornada de Faísca").click()
    contents = json.loads(download.value.path().read_text())
    gift = {"kind": "buy", "item": "potion", "quantity": 99}
    step = {"id": contents["queue"], "move": json.dumps(gift), "now": 0, "hour": 0}
    file = tmp_path / "jornada.json"

    unfinished = json.dumps(contents | {"steps": [step]})
    for damaged in (json.dumps(contents)[:300], json.dumps(contents | {"format": 0}), unfinished):
        page.reload()
        file.write_text(damaged)
        page.get_by_label("Importar um arquivo").set_input_files(file)
        expect(page.get_by_text("incompleto ou danificado")).to_be_visible()
    assert "400" in console_errors.pop(), "only the last of the three reaches the server"

    file.write_text(json.dumps(contents | {"steps": [step | {"fingerprint": 0}]}))
    page.get_by_label("Importar um arquivo").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("a de número 1 não bateu")

    friend = open_page()
    friend.goto("/pokerpg/offline")
    friend.get_by_label("Importar um arquivo").set_input_files(download.value.path())
    expect(friend.get_by_role("dialog")).to_contain_text("cópia não verificada")
    friend.goto("/pokerpg/")
    friend.get_by_role("button", name="Entendi").click()
    expect(friend.get_by_role("region", name="Em andamento")).to_contain_text("Faísca")


def test_deleting_one_line_of_a_fork_goes_on_with_the_other(open_page):
    page = open_page(reduced_motion="reduce")
    game = Game(page).start()
    address = page.url
    page.goto("/pokerpg/offline")
    with page.expect_download() as download:
        page.get_by_role("button", name="Exportar a jornada").click()
    assert flaws(page) == []
    game.open(address).buy("Poção")
    page.goto("/pokerpg/offline")
    page.get_by_label("Importar um arquivo").set_input_files(download.value.path())
    second = game.dialog.get_by_role("region", name="Chegou depois")
    expect(second).to_be_visible()
    assert flaws(page) == []
    second.get_by_role("button", name="Apagar").click()
    page.get_by_role("dialog", name="Apagar").get_by_role("button", name="Apagar").click()
    expect(page).to_have_url(address)
    assert game.settle().money == 300
    page.goto("/pokerpg/")
    expect(page.get_by_role("region", name="Em andamento").get_by_role("listitem")).to_have_count(1)


def test_a_regions_pictures_are_downloaded_and_removed(open_page):
    page = open_page()
    region = {"id": "kanto", "name": "Kanto", "species": ["pikachu", "eevee"]}
    pictures = {"regions": [region], "items": ["potion"]}
    page.route("**/offline/pictures", lambda route: route.fulfill(json=pictures))
    page.goto("/pokerpg/offline")
    section = page.get_by_role("region", name="Imagens")
    section.get_by_role("button", name="Baixar Kanto").click()
    expect(section).to_contain_text("13 de 13 imagens")
    section.get_by_label("Estilo").select_option("Animado")
    expect(section).to_contain_text("0 de 8 imagens")
    section.get_by_label("Estilo").select_option("Clássico")
    section.get_by_role("button", name="Remover Kanto").click()
    expect(section).to_contain_text("0 de 13 imagens")
    assert page.evaluate("caches.keys()") == []
