"""The Saga's map, on the small story in tests/saga/story, through 200 ms of latency."""

import pytest
from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import flaws
from tests.support.saga_screen import LATENCY, PUBLISH_THE_SMALL_STORY, Saga


@pytest.fixture(scope="module", autouse=True)
def _small_story(server):
    server.python(f"exec({PUBLISH_THE_SMALL_STORY!r}, {{}})")


@pytest.fixture
def saga(open_page, screen):
    page = open_page(screen, reduced_motion="reduce")
    page.add_init_script(LATENCY)
    saga = Saga(page).start(companions=["Squirtle"])
    expect(page.get_by_role("heading", name="Capítulo 1 O Poço Seco")).to_be_visible()
    saga.turn_card()
    assert saga.read()[-1] == "Amanhece na vila, e o balde sobe vazio."
    return saga


def test_a_quest_is_taken_on_a_phone_and_the_journal_keeps_it(saga):
    page = saga.page
    assert flaws(page) == []
    expect(saga.open("Por perto").get_by_role("button", name="Pichu")).to_contain_text("missão")
    saga.close()

    saga.go_to("Pichu")
    assert saga.read() == ["Pichu: Alto lá!", "Squirtle: Ele é sempre assim?"]
    assert flaws(page) == []
    assert "Pichu: Levaram a manivela para o bosque." in saga.answer("O que houve com o poço?")
    saga.answer("Até mais.")
    expect(page.get_by_role("button", name="Diário com novidade")).to_be_visible()
    expect(saga.open("Diário")).to_contain_text("Ache a manivela e a nascente")
    saga.close()
    expect(page.get_by_role("button", name="com novidade")).to_be_hidden()

    saga.go_to("Casa da Benta")
    expect(saga.map).to_have_accessible_name("Mapa: Casa da Benta")
    saga.go_to("Benta")
    saga.read()
    saga.answer("Ver as prateleiras.")
    saga.game.actions.get_by_role("button", name="Sair da loja").click()
    expect(saga.talk).to_contain_text("Volte sempre.")
    saga.read()

    page.reload()
    expect(saga.map).to_have_accessible_name("Mapa: Casa da Benta")
    expect(saga.open("Mapa").locator("[aria-current]")).to_contain_text("Vila do Poço")


@pytest.mark.parametrize("screen", ["desktop"])
def test_steps_are_taken_before_the_server_has_heard_of_them(saga):
    page = saga.page
    page.evaluate("() => { sent = []; window.gate = new Promise((go) => (window.release = go)) }")
    page.keyboard.down("ArrowRight")
    expect(page.get_by_role("button", name="Abrir: Baú")).to_be_attached()
    page.wait_for_function("() => sent.length")
    assert page.evaluate("sent") == [{"kind": "walk", "steps": "EEEEE"}]

    page.evaluate("release()")
    expect(saga.talk).to_be_visible()
    page.keyboard.up("ArrowRight")
    saga.read()
    expect(saga.open("Mochila")).to_contain_text("Poção")


def test_an_ending_is_told_before_the_score(saga, server):
    page = saga.page
    plant(
        server,
        saga,
        """
        from games.pokerpg.engine.views.journey import Result
        journey.saga.ending, journey.result = "rio", Result.WON
    """,
    )
    expect(page.get_by_role("heading", name="Epílogo O Rio")).to_be_visible()
    expect(page.get_by_text("A água desce livre, e Charmander com ela.")).to_be_visible()
    saga.turn_card()
    expect(page.get_by_role("table", name="Pontuação")).to_be_visible()


def test_a_thumb_walks_by_pad_and_by_tap_and_the_map_returns_after_a_fight(saga):
    page = saga.page
    page.get_by_role("button", name="Andar para o leste").tap()
    saga.settle()
    assert page.evaluate("sent.at(-1).kind") == "walk"
    assert set(page.evaluate("sent.at(-1).steps")) == {"E"}

    saga.go_to("Placa")
    assert saga.read() == ["Ao norte, o bosque."]
    page.evaluate("window.sent = []")
    box = saga.map.bounding_box()
    saga.map.tap(position={"x": box["width"] / 2 - 64, "y": box["height"] / 2 + 32})
    saga.settle()
    assert "W" in page.evaluate("sent[0].steps")

    saga.go_to("Cabo Lairon")
    saga.read()
    saga.talk.get_by_role("button", name="Vamos.").click()
    expect(page.get_by_role("main")).to_have_attribute("data-phase", "battle")
    saga.game.settle()
    while saga.game.phase == "battle":
        saga.game.moves.filter(has_text="Poder").first.click()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect(saga.map).to_have_accessible_name("Mapa: Vila do Poço")


def test_an_egg_is_in_the_nest_and_hatches_on_screen_and_a_repel_is_cancelled(saga, server):
    page = saga.page
    journey = page.url.split("/jornada/")[1][:36]
    eggs = f"[plant_egg('{journey}', *egg) for egg in (('dratini', 0), ('riolu', 3600))]"
    server.python(f'exec("from tests.support.eggs import plant_egg; {eggs}", {{}})')
    plant(server, saga, "journey.stow('totalrepel'); trip.use('totalrepel')")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Nasceu Dratini!")
    dialog.get_by_role("button", name="Dar as boas-vindas").click()
    expect(dialog).to_have_count(0)
    expect(saga.open("Ficha")).to_contain_text("passos no capim alto ou")
    saga.close()

    repel = saga.open("Mochila").get_by_role("region", name="Repelente Total")
    assert flaws(page) == []
    expect(repel).to_contain_text("Faltam 40 passos no capim alto")
    repel.get_by_role("button").click()
    dialog.last.get_by_role("button", name="Cancelar efeito").last.click()
    expect(repel).to_have_count(0)
