"""An editor builds a place with a quest, tests and publishes it, and a player completes it."""

import pytest
from playwright.sync_api import expect

from tests.support.saga_screen import Saga

START_FROM_THE_SMALL_STORY = """
from games.packs.actions import amend
from games.pokerpg.content.sections import SAGA
from tests.support.saga import story_records
records = story_records()
amend(lambda edition: edition.with_tables(SAGA, records), note="")
for table in SAGA.tables:
    table.model.objects.all().delete()
    table.write(records[table.name])
"""


@pytest.fixture(scope="module", autouse=True)
def _small_story(server):
    server.python(f"exec({START_FROM_THE_SMALL_STORY!r}, {{}})")


@pytest.fixture
def open_world(open_page, server):
    def open_world(screen, place=""):
        page = open_page(screen, reduced_motion="reduce")
        page.goto(server.admin_link())
        page.goto(f"/editor/mundo/#{place}")
        return page

    return open_world


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, name, option):
    page.get_by_role("combobox", name=name, exact=True).last.select_option(label=option)


def write(page, name, text):
    page.get_by_role("textbox", name=name, exact=True).fill(text)


def drag(page, *cells):
    board = page.locator(".board canvas[data-view]").last
    board.evaluate("() => new Promise(requestAnimationFrame)")
    left, top, zoom = map(float, board.get_attribute("data-view").split(","))
    box = board.bounding_box()
    for n, (x, y) in enumerate(cells):
        page.mouse.move(
            box["x"] + (32 * x + 16 - left) * zoom, box["y"] + (32 * y + 16 - top) * zoom
        )
        if n == 0:
            page.mouse.down()
    page.mouse.up()


def save(page, news="Salvo no rascunho."):
    press(page, "Salvar")
    expect(page.get_by_text(news)).to_be_visible()


def stored(server, model, key, field):
    code = f"from games.pokerpg.saga.models import {model}\n"
    return server.python(f"{code}print({model}.objects.get(id={key!r}).{field})").strip()


def test_a_place_with_a_quest_is_built_tested_published_and_played(open_world, open_page, server):
    page = open_world("desktop")
    press(page, "Novo mapa")
    write(page, "Nome", "Horta")
    page.get_by_label("Largura").fill("8")
    page.get_by_label("Altura").fill("5")
    press(page, "Criar")
    drag(page, (0, 2), (5, 2))
    press(page, "Água")
    press(page, "Retângulo")
    drag(page, (6, 3), (7, 4))
    press(page, "Balde")
    drag(page, (1, 0))
    press(page, "Desfazer")

    press(page, "Objeto")
    press(page, "Porta")
    drag(page, (0, 2))
    choose(page, "Mapa", "Vila do Poço")
    drag(page, (1, 3))
    press(page, "É aqui")
    press(page, "Objeto")
    press(page, "Personagem")
    drag(page, (4, 1))
    write(page, "Nome", "Dona Zica")
    page.get_by_label("É humano").check()
    press(page, "Pôr no mapa")
    press(page, "Ajustes do mapa")
    page.get_by_role("dialog").get_by_label("Largura").fill("9")
    choose(page, "O que já existe fica", "à direita")
    press(page, "Redimensionar")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Coluna")).to_have_value("5")

    page.get_by_role("link", name="Missões").last.click()
    press(page, "Nova missão")
    write(page, "Nome", "Couve murcha")
    press(page, "Criar")
    write(page, "Ao cumprir", "A couve levantou.")
    page.reload()
    page.get_by_role("link", name="Problemas 1").click()
    page.get_by_role("link", name="A missão nunca termina").click()
    expect(page.get_by_label("Ao cumprir")).to_have_value("A couve levantou.")

    page.get_by_role("link", name="Roteiro").click()
    page.get_by_role("link", name="Dona Zica: Olá!").click()
    write(page, "Texto", "Rega a couve pra mim?")
    choose(page, "Adicionar linha", "Efeito")
    choose(page, "Missão", "Couve murcha")
    choose(page, "Adicionar linha", "Resposta")
    write(page, "Texto", "Rego.")
    choose(page, "Adicionar dentro de Rego.", "Efeito")
    choose(page, "Missão", "Couve murcha")
    choose(page, "Etapa", "cumprida")
    expect(page.get_by_role("region", name="Caminhos")).to_contain_text("cumprida")
    first, answer = (page.locator(".graph-box").nth(n).bounding_box() for n in (0, 1))
    assert answer["y"] > first["y"] + first["height"]
    expect(page.get_by_role("link", name="Problemas", exact=True)).to_be_visible()

    press(page, "Testar")
    press(page, "Começar o teste")
    test = Saga(page)
    expect(test.talk).to_contain_text("Rega a couve pra mim?")
    test.read()
    test.answer("Rego.")
    press(page, "Por perto")
    page.get_by_role("dialog").get_by_role("button", name="Vila do Poço").click()
    expect(page.get_by_role("application", name="Mapa: Vila do Poço")).to_be_visible()
    press(page, "Sair do teste")

    save(page)
    rows = [".........", ".........", ":::::::..", ".......~~", ".......~~"]
    assert stored(server, "Map", "horta", "rows").split() == rows
    page.get_by_role("link", name="Revisar e publicar").click()
    page.get_by_label("Nota para a equipe").fill("A horta")
    page.get_by_role("button", name="Publicar direto no ar").click()
    expect(page.get_by_role("button", name="Voltar ao pacote")).to_be_visible()
    page.close()

    player = Saga(open_page("phone", reduced_motion="reduce")).start()
    player.turn_card()
    player.read()
    player.go_to("Horta")
    expect(player.map).to_have_accessible_name("Mapa: Horta")
    player.go_to("Dona Zica")
    player.read()
    player.answer("Rego.")
    expect(player.open("Diário")).to_contain_text("A couve levantou.")


def test_two_editors_paint_one_map_and_rewrite_one_line(open_world, server, console_errors):
    pages = first, second = [open_world(each, "maps/bosque") for each in ("desktop", "phone")]
    for page, cell in zip(pages, [(2, 7), (4, 7)], strict=True):
        press(page, "Pincel")
        drag(page, cell)
    assert second.evaluate("document.documentElement.scrollWidth") <= 360
    assert second.locator(".board").bounding_box()["height"] > 220
    save(first)
    save(second, "Salvo, junto com o que outra pessoa mudou.")
    assert stored(server, "Map", "bosque", "rows").split()[7] == "T4:.:........T"

    for page, words in zip(pages, ["Chega mais.", "Senta aí."], strict=True):
        page.goto("/editor/mundo/#conversations/benta/0")
        write(page, "Texto", words)
    save(first)
    press(second, "Salvar")
    second.get_by_label("Ela pôs: Chega mais.").check()
    press(second, "Juntar e salvar")
    expect(second.get_by_role("textbox", name="Texto", exact=True)).to_have_value("Chega mais.")
    assert all("409" in error for error in console_errors)
    console_errors.clear()


def test_a_label_keeps_its_jumps_while_its_name_passes_through_anothers(open_world):
    page = open_world("desktop", "conversations/benta/0")
    for kind in ("Trecho", "Trecho", "Ir para o trecho"):
        choose(page, "Adicionar linha", kind)
    choose(page, "Nome do trecho", "trecho-2")
    lines = page.locator(".line-words")
    lines.filter(has_text="trecho-2").first.click()
    name = page.get_by_label("Nome do trecho")
    name.press("End")
    for _ in "-2":
        name.press("Backspace")
    expect(page.get_by_text("Outro trecho já tem esse nome.")).to_be_visible()
    for _ in "trecho":
        name.press("Backspace")
    name.press_sequentially("volta")
    expect(lines.filter(has_text="volta")).to_have_count(2)
