"""The species picker, "Publicar" and the way back, in a real browser."""

from playwright.sync_api import expect


def test_staff_pick_a_resident_publish_it_and_roll_back(admin_page):
    page = admin_page
    page.get_by_role("link", name="Rotas").first.click()
    page.locator("#result_list tbody a").first.click()
    residents = page.locator("#resident-group")
    residents.locator(".add-row").click()
    residents.locator(".select2-selection:visible").last.click()
    page.keyboard.type("132")
    page.get_by_role("option", name="Ditto").locator("img").click()
    page.get_by_role("button", name="Salvar e publicar").click()

    page.get_by_label("Nota").fill("Um Ditto na primeira rota")
    page.get_by_role("button", name="Publicar", exact=True).click()
    expect(page.get_by_role("row").filter(has_text="Um Ditto")).to_contain_text("No ar")
    expect(page.get_by_text("Tudo publicado")).to_be_visible()

    page.get_by_role("link", name="Voltar a este pacote").click()
    page.get_by_role("button", name="Voltar ao pacote 1").click()
    expect(page.get_by_text("Pacote 1 está no ar")).to_be_visible()
    expect(page.get_by_text("1 mudança")).to_be_visible()
