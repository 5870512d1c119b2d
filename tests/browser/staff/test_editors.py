"""The route and content editors, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

FIRST = "kanto-capinzal-do-primeiro-passo"


@pytest.fixture
def open_editor(open_page, server):
    def open_editor(screen, path):
        page = open_page(screen)
        page.goto(server.admin_link())
        page.goto(f"/editor/{path}")
        return page

    return open_editor


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page, name):
    return page.get_by_role("textbox", name=name)


def save(page):
    button(page, "Salvar").click()
    expect(page.get_by_text("Salvo no rascunho.")).to_be_visible()


def create(page, what, name):
    button(page, what).click()
    page.get_by_role("dialog").get_by_label("Nome").fill(name)
    button(page, "Criar").click()


def pick(page, box, term, name):
    page.get_by_role("combobox", name=box).fill(term)
    page.get_by_role("listbox").get_by_role("option", name=name).first.click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= 360")


def test_a_route_is_made_on_a_phone_survives_a_reload_and_is_deleted(open_editor, console_errors):
    page = open_editor("phone", "rotas/")
    create(page, "Nova rota", "Atalho do Zé")
    page.get_by_label("Bioma").select_option("Caverna")
    expect(page.locator(".route-scene .backdrop")).to_have_attribute("data-biome", "cave")
    pick(page, "Adicionar morador", "132", "Ditto")
    pick(page, "Adicionar morador", "ZUBÁT", "Zubat")
    page.get_by_label("Peso de Ditto").fill("1")
    page.get_by_label("Peso de Zubat").fill("3")
    expect(page.locator(".share")).to_have_text(["25,0%", "75,0%"])
    pick(page, "Escolher o Alfa", "golbat", "Golbat")
    create(page, "Nova missão do Alfa", "Asas no escuro")
    page.get_by_label("Texto", exact=True).fill("Algo range lá em cima.")
    assert fits(page)

    page.reload()
    expect(page.get_by_label("Peso de Zubat")).to_have_value("3")
    button(page, "Salvar").click()
    page.get_by_role("link", name="Ambientação: Este campo é obrigatório").click()
    expect(page.get_by_label("Ambientação")).to_be_focused()
    console_errors.clear()
    page.keyboard.type("Pinga do teto.")
    page.get_by_role("link", name="Voltar à lista").click()
    button(page, "Subir Atalho do Zé").click()
    save(page)
    page.reload()
    expect(page.locator(".row-link").nth(8)).to_contain_text("Atalho do Zé")

    page.locator(".row-link a").last.click()
    expect(page.get_by_text("não podem ser excluídos")).to_be_visible()
    expect(button(page, "Excluir…")).to_have_count(0)
    page.go_back()
    page.get_by_role("link", name="Atalho do Zé").click()
    button(page, "Excluir…").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Asas no escuro")
    button(page, "Apagar").click()
    save(page)
    expect(page.locator(".row-link")).to_have_count(11)


def test_a_problem_leads_to_its_field_and_the_simulation_charts_both_packs(open_editor):
    page = open_editor("desktop", f"rotas/#{FIRST}")
    page.get_by_label("Abre no nível").fill("9")
    save(page)
    page.get_by_role("link", name="Painel").click()
    page.get_by_role("region", name="Problemas").get_by_role("link").first.click()
    expect(page.get_by_label("Abre no nível")).to_be_focused()
    expect(page.get_by_text("precisa abrir no nível 1")).to_be_visible()

    page.get_by_label("Abre no nível").fill("1")
    page.get_by_label("Nível máximo").fill("12")
    button(page, "Simular").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=120_000)
    xp = page.locator(".chart", has_text="XP por luta")
    xp.get_by_text("Ver os números").click()
    live, draft = map(int, xp.locator("tbody tr").last.locator("td").all_inner_texts())
    assert draft > live > 0
    save(page)

    page.get_by_role("link", name="Histórico").first.click()
    expect(page.get_by_text(re.compile("Abre no nível e Nível máximo"))).to_be_visible()


def test_two_people_on_one_mission_keep_each_others_work(open_editor, console_errors):
    early, late = (open_editor(screen, "missoes/#vitorias-1") for screen in ("desktop", "phone"))
    box(late, "Dinheiro").fill("1.500")
    box(late, "Nome").fill("Meu nome")
    box(early, "Quantidade").fill("5")
    expect(early.get_by_text("O jogador lê")).to_contain_text("Vença 5 batalhas")
    box(early, "Dinheiro").fill("400")
    box(early, "Nome").fill("Nome dela")
    save(early)

    button(late, "Salvar").click()
    expect(late.get_by_role("dialog")).to_contain_text("Ela pôs: 5")
    console_errors.clear()
    late.get_by_label("Ela pôs: Nome dela").check()
    button(late, "Juntar e salvar").click()
    expect(late.get_by_text("Salvo no rascunho.")).to_be_visible()
    early.reload()
    for label, value in (("Nome", "Nome dela"), ("Quantidade", "5"), ("Dinheiro", "1500")):
        expect(box(early, label)).to_have_value(value)


def test_a_price_and_a_new_badge_are_saved_together_and_reach_the_diff(open_editor):
    page = open_editor("phone", "precos/")
    page.get_by_label("Buscar").fill("pocao")
    page.get_by_label("Preço de Poção", exact=True).fill("0")
    expect(page.locator(".prices li", has_text="era ₽200")).to_contain_text("fora da loja")
    assert fits(page)

    page.get_by_role("link", name="Badges").click()
    create(page, "Nova badge", "Colecionadora")
    page.get_by_label("Descrição").fill("Junta de tudo.")
    page.get_by_label("Medida", exact=True).select_option(index=2)
    pick(page, "Adicionar item", "antidoto", "Antídoto")
    expect(button(page, "2 mudanças não salvas")).to_be_visible()
    assert fits(page)
    save(page)
    page.get_by_role("link", name="Revisar e publicar").click()
    for row in ("Badge Colecionadora", "Item Poção"):
        expect(page.get_by_text(row)).to_be_visible()


def test_a_price_with_a_comma_is_read_as_meant_or_holds_the_save(open_editor, server):
    page = open_editor("phone", "precos/")
    assert page.get_by_role("navigation").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")
    revive, ether = (page.get_by_label(f"Preço de {n}", exact=True) for n in ("Revive", "Éter"))
    for price, typed in ((revive, "1.750,00"), (ether, "6,5")):
        price.select_text()
        price.press_sequentially(typed)
    button(page, "Salvar").click()
    expect(ether).to_be_focused()
    expect(button(page, "1 mudança não salva")).to_be_visible()
    ether.fill("650")
    save(page)
    prices = "print([Item.objects.get(id=key).price for key in ('revive', 'ether')])"
    assert server.python(prices) == "[1750, 650]"
