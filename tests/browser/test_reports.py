"""From a player's report, through triage, to the reply on their screen."""

from playwright.sync_api import expect

from tests.support.members import sign_in_on
from tests.support.pokerpg_screen import Game, flaws

PASTE_A_SCREENSHOT = """async () => {
  const canvas = new OffscreenCanvas(3840, 2160);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "teal";
  pen.fillRect(0, 0, 3840, 2160);
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([await canvas.convertToBlob()], "a.png", {type: "image/png"}));
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def open_from_menu(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Bugs e sugestões").click()
    return page.get_by_role("dialog", name="Bugs e sugestões")


def triage_page(admin_page, title):
    admin_page.goto("/admin/reports/report/")
    admin_page.get_by_role("link", name=title).click()
    return admin_page


def test_a_report_is_triaged_and_its_author_sees_the_reply(page, admin_page, server):
    sign_in_on(page, server, "ana@example.com")
    game = Game(page).start()
    game.meet_a_wild_pokemon()
    form = open_from_menu(page)
    form.get_by_label("Título").fill("O golpe <b>sumiu</b>")
    form.get_by_label("Descrição").press_sequentially("Apertei 1 e nada.")
    fake = {"name": "falsa.png", "mimeType": "image/png", "buffer": b"nada"}
    form.get_by_label("Anexar imagem").set_input_files(fake)
    expect(form.get_by_role("alert")).to_contain_text("“falsa.png” está danificado")
    page.evaluate(PASTE_A_SCREENSHOT)
    expect(form.get_by_alt_text("Imagem 1")).to_have_js_property("naturalWidth", 1920)
    form.get_by_text("Ver o que vai no anexo").click()
    expect(form).to_contain_text("Charmander nv. 5")
    assert flaws(page) == []
    form.get_by_role("button", name="Enviar").click()
    expect(form.get_by_role("listitem")).to_contain_text("Aguardando")

    staff = triage_page(admin_page, "O golpe <b>sumiu</b>")
    expect(staff.get_by_text("Apertei 1 e nada.")).to_be_visible()
    expect(staff.get_by_alt_text("Imagem 1")).to_have_js_property("naturalWidth", 1920)
    staff.get_by_role("button", name="Jogar este momento").click()
    sandbox = Game(staff).settle()
    assert sandbox.foes.text_content() == game.foes.text_content()
    sandbox.attack()
    staff.get_by_role("link", name="Cópia do relato").click()
    staff.get_by_label("Resposta ao jogador").fill("Corrigido, obrigado!")
    staff.get_by_role("button", name="Resolver").click()
    expect(staff.get_by_text("o autor ainda não viu")).to_be_visible()

    page.goto("/pokerpg/")
    with page.expect_response("**/api/reports/seen"):
        page.get_by_role("img", name="Há novidades nos seus relatos").click()
    expect(form.get_by_role("listitem")).to_contain_text("Atendido")
    expect(form.get_by_role("blockquote")).to_contain_text("Corrigido, obrigado!")
    expect(form.get_by_role("listitem")).to_contain_text("Novidade")
    staff.reload()
    expect(staff.get_by_text("o autor já viu")).to_be_visible()


def test_an_unsent_report_outlasts_the_page_and_arrives_once(page, server):
    sign_in_on(page, server, "bia@example.com")
    page.goto("/pulo-da-conta/")
    page.get_by_role("button", name="Opções").first.click()
    page.get_by_role("link", name="Bugs e sugestões").click()
    page.get_by_label("Título").fill("Sem rede")
    page.reload()
    expect(page.get_by_label("Título")).to_have_value("Sem rede")
    expect(page.get_by_text("Anexar imagem")).to_be_visible()
    page.evaluate(PASTE_A_SCREENSHOT)
    page.context.set_offline(True)
    expect(page.get_by_alt_text("Imagem 1")).to_be_visible()
    page.get_by_role("button", name="Enviar").click()
    expect(page.get_by_role("status")).to_contain_text("ficou guardado")
    expect(page.get_by_role("listitem")).to_contain_text("Aguardando envio")

    page.goto("about:blank")
    page.context.set_offline(False)
    with page.expect_response(lambda each: each.url.endswith("/api/reports") and is_write(each)):
        page.goto("/space-hauler/")
    page.goto("/relatos/")
    page.get_by_role("button", name="Seus relatos").click()
    expect(page.get_by_role("listitem")).to_contain_text("Pulo da Conta")
    expect(page.get_by_role("listitem").locator("img")).to_have_count(1)


def is_write(response):
    return response.request.method == "POST"
