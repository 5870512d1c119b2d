"""Getting into the admin, and the API's documentation page."""

from playwright.sync_api import expect


def test_the_printed_link_opens_the_admin_once(server, open_page):
    owner, latecomer = open_page("desktop"), open_page("phone")

    owner.goto(server.printed_admin_link)
    owner.get_by_role("link", name="Jogadores").first.click()
    expect(owner).to_have_url("/admin/accounts/player/")

    latecomer.goto(server.printed_admin_link)
    expect(latecomer.get_by_text("Este link já foi usado")).to_be_visible()


def test_staff_can_give_themselves_a_password(admin_page, page):
    admin_page.goto("/admin/password_change/")
    for field in ("password1", "password2"):
        admin_page.locator(f"[name={field}]").fill("uma frase bem comprida")
    admin_page.keyboard.press("Enter")
    expect(admin_page).to_have_url("/admin/accounts/user/1/change/")

    page.goto("/admin/")
    page.locator("[name=username]").fill("admin")
    page.locator("[name=password]").fill("uma frase bem comprida")
    page.keyboard.press("Enter")
    expect(page).to_have_url("/admin/")


def test_the_api_docs_are_drawn_from_our_own_files(page):
    page.goto("/api/docs")
    expect(page.get_by_role("heading", name="Fliperama")).to_be_visible()
