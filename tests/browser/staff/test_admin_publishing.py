"""Edit, diff, test, promote and roll back, as staff, a tester and a player see it."""

from playwright.sync_api import expect

from tests.support.members import sign_in_on
from tests.support.pokerpg_screen import SMALLEST_TARGET, Game, flaws

ROUTE = "Trilha do Ditto"


def test_an_edit_is_tested_promoted_seen_and_rolled_back(admin_page, open_page, server):
    staff, player, tester = admin_page, Game(open_page()), Game(open_page())
    player.start()
    sign_in_on(tester.page, server, "tete@example.com")
    staff.goto("/admin/accounts/player/?q=tete@example.com")
    staff.locator("#result_list tbody a").first.click()
    staff.get_by_label("Testes:").check()
    staff.get_by_role("button", name="Salvar", exact=True).click()

    edit_the_first_route(staff)
    expect(staff.locator("ins")).to_have_text([ROUTE, "Ditto"])
    expect(staff.get_by_text("1 recebe a mudança na hora")).to_be_visible()
    staff.get_by_label("Nota para a equipe").fill("Um Ditto na primeira rota")
    staff.get_by_text("Contar aos jogadores").click()
    staff.get_by_label("Título").fill("Ditto à solta")
    staff.get_by_label("Texto").fill("Tem gente nova no mato:\n- um Ditto\n- e mais ninguém")
    staff.get_by_role("button", name="Mandar para o canal de teste").click()

    try_the_pack(tester)
    expect(player.page.get_by_text(ROUTE)).to_have_count(0)

    staff.get_by_role("link", name="Pôr no ar").click()
    staff.get_by_label("Ou escolha quando").fill("2090-01-31T09:30")
    staff.get_by_role("button", name="Agendar").click()
    staff.get_by_role("button", name="Cancelar o agendamento").click()
    staff.get_by_role("link", name="Pôr no ar").click()
    staff.get_by_role("button", name="Pôr no ar agora").click()
    expect(player.page.get_by_text(ROUTE).first).to_be_attached()
    expect(player.log).to_contain_text("pacote de conteúdo 2")
    read_the_news(player.page.context.new_page())

    staff.get_by_role("button", name="Voltar ao pacote 1").click()
    expect(player.log).to_contain_text("pacote de conteúdo 1")
    expect(player.page.get_by_text(ROUTE)).to_have_count(0)
    staff.get_by_role("button", name="Restaurar o rascunho").click()
    expect(staff.get_by_text("Tudo publicado")).to_be_visible()


def edit_the_first_route(page):
    """With a slip on the way, which the problem's link leads back to."""
    page.goto("/admin/pokerpg_content/route/")
    page.locator("#result_list tbody a").first.click()
    page.locator("#id_name").fill(ROUTE)
    page.get_by_label("Abre no nível").fill("2")
    residents = page.locator("#resident-group")
    residents.locator(".add-row").click()
    residents.locator(".select2-selection:visible").last.click()
    page.keyboard.type("132")
    page.get_by_role("option", name="Ditto").locator("img").click()
    page.get_by_role("button", name="Salvar e publicar").click()

    page.get_by_role("list", name="Problemas").get_by_role("link").first.click()
    expect(page.get_by_label("Abre no nível")).to_be_focused()
    page.get_by_label("Abre no nível").fill("1")
    page.get_by_role("button", name="Salvar e publicar").click()


def try_the_pack(tester):
    page = tester.page
    page.goto("/pulo-da-conta/")
    tab = page.get_by_text("Há um pacote em teste").bounding_box()
    # It is drawn thin, but takes a finger anywhere in a whole target.
    page.mouse.click(tab["x"] + tab["width"] / 2, SMALLEST_TARGET - 1)
    page.get_by_role("button", name="Jogar o canal de teste").click()
    expect(page.get_by_text("Canal de teste", exact=True)).to_be_visible()

    page.goto("/pokerpg/")
    page.get_by_role("link", name="Painel de testes").click()
    page.get_by_label("Todos os tipos Tera").check()
    page.get_by_label("Liberar uma espécie").fill("lucario")
    with page.expect_response(lambda answer: "lucario" in (answer.request.post_data or "")):
        page.get_by_role("button", name="Lucario").click()
    tester.start(starter="Lucario")
    expect(page.get_by_text(ROUTE).first).to_be_attached()
    expect(page.get_by_text("Teste", exact=True)).to_be_visible()
    tester.end_journey()
    expect(page.get_by_text("foi uma jornada de teste")).to_be_visible()


def read_the_news(page):
    page.goto("/pokerpg/")
    dot = page.get_by_role("img", name="tem novidade")
    dot.click()
    expect(page.get_by_role("article").get_by_role("listitem")).to_have_count(2)
    assert flaws(page) == []
    page.reload()
    expect(page.get_by_role("heading", name="Ditto à solta")).to_be_visible()
    expect(dot).to_have_count(0)
    page.close()


def test_a_price_list_is_previewed_and_then_imported(admin_page, server):
    def upload(text):
        sheet = {"name": "preços.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        admin_page.locator("input[type=file]").set_input_files(sheet)
        admin_page.get_by_role("button", name="Ver a prévia").click()

    admin_page.goto("/admin/pokerpg_content/item/")
    admin_page.get_by_role("link", name="Importar planilha").click()
    upload("Código;Preço\nrevive;1.750,00\nether;caro\n")
    expect(admin_page.get_by_label("Erros da planilha")).to_contain_text("Linha 3")
    upload("Código;Preço\nrevive;1.750,00\nether;650\n")
    expect(admin_page.locator("ins")).to_have_text(["650", "1.750"])
    admin_page.get_by_role("button", name="Importar 2 mudanças").click()
    expect(admin_page.get_by_text("Importado.")).to_be_visible()
    assert server.python("print(Item.objects.get(id='revive').price)") == "1750"
