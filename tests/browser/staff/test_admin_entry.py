"""Getting into the admin."""

from base64 import b32decode

from django_otp.oath import totp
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


def test_a_second_factor_is_paired_from_the_account_menu(admin_page):
    admin_page.get_by_text("unfold_more").last.click()
    admin_page.get_by_role("link", name="Verificação em duas etapas").click()
    expect(admin_page.get_by_role("img", name="Código QR")).to_be_visible()
    key = b32decode(admin_page.locator("code").inner_text().replace(" ", ""))
    admin_page.get_by_label("Código de 6 dígitos").fill("1")
    admin_page.get_by_role("button", name="Ligar").click()
    expect(admin_page.get_by_role("alert")).to_contain_text("não vale")
    admin_page.get_by_label("Código de 6 dígitos").fill(f"{totp(key):06}")
    admin_page.get_by_role("button", name="Ligar").click()
    expect(admin_page.get_by_text("duas etapas está ligada")).to_be_visible()
