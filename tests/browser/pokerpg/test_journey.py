"""A journey from its first tap to its score, and every screen on the way."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pokerpg_screen import PATIENT_STEPS, Game, flaws

BOTH_SCREENS = {"phone": (360, 640), "desktop": (1440, 900)}


@pytest.fixture
def page(open_page, screen):
    width, height = BOTH_SCREENS[screen]
    return open_page(screen, viewport={"width": width, "height": height}, reduced_motion="reduce")


def test_a_newcomer_wins_shops_reloads_and_meets_what_an_admin_publishes(page, admin_page):
    game = Game(page).start()
    game.buy("Poção")
    expect(game.bag).to_contain_text("Poção ×4")
    assert game.money == 300
    game.win_a_fight()

    game.meet_a_wild_pokemon()
    before = game.state
    page.reload()
    assert (game.settle().phase, game.state) == ("battle", before)
    game.fight_to_the_end()
    game.decline_questions()

    route = page.get_by_role("navigation", name="Rotas").locator("[aria-current=location] strong")
    admin_page.goto("/admin/pokerpg_content/route/")
    admin_page.get_by_role("link", name=route.inner_text()).click()
    residents = admin_page.locator("#resident-group")
    expect(residents).to_contain_text("Pidgey")
    admin_page.wait_for_load_state()
    for bin_icon in residents.locator("label:has([name$=-DELETE]):visible").all()[2:]:
        bin_icon.click()
    # Pidgey, the first, stays: the route's mission asks for it.
    residents.locator(".select2-selection").nth(1).click()
    admin_page.keyboard.type("Sunkern")
    admin_page.locator(".select2-results").get_by_text("Sunkern", exact=True).click()
    admin_page.get_by_role("button", name="Salvar", exact=True).click()
    admin_page.get_by_role("link", name="Publicar").first.click()
    admin_page.get_by_role("button", name="Publicar direto").click()

    expect(game.log).to_contain_text("pacote de conteúdo 2")
    for _ in range(PATIENT_STEPS):
        game.meet_a_wild_pokemon()
        if "Sunkern" in game.foes.inner_text():
            break
        game.fight_to_the_end()
        game.decline_questions()
    expect(game.foes).to_contain_text("Sunkern")


@pytest.mark.parametrize("screen", BOTH_SCREENS)
def test_every_screen_fits_and_has_its_own_address(page):
    game = Game(page)

    def is_sound_at(address):
        expect(page).to_have_url(re.compile(f"{address}$"))
        assert flaws(page) == []

    page.goto("/pokerpg/")
    page.get_by_role("link", name="Nova jornada").click()
    page.get_by_role("radio", name="Fácil").check()
    page.get_by_role("button", name="Ver todos").click()
    page.get_by_label("Apelido").fill("<b>WWWWWWWWW")
    is_sound_at("/pokerpg/nova")
    page.get_by_role("button", name="Começar").click()
    game.settle()
    expect(page.get_by_role("heading", name="<b>WWWWWWWWW")).to_be_visible()
    is_sound_at("/jornada/[-0-9a-f]+")

    game.choose_in_shop("Poção")
    is_sound_at("/loja#pocao")
    page.keyboard.press("Escape")
    game.press("Sair da loja")

    game.meet_a_wild_pokemon()
    is_sound_at("/batalha")
    expect(game.actions.get_by_role("button", name="Fugir")).to_be_in_viewport()
    game.press("Mochila")
    is_sound_at("/mochila")
    page.go_back()
    game.press("Detalhes")
    is_sound_at("/batalha#detalhes")
    page.keyboard.press("Escape")
    game.fight_to_the_end()
    game.decline_questions()

    game.end_journey()
    is_sound_at("/fim")
    page.get_by_role("link", name="Início").click()
    expect(page.get_by_role("region", name="Encerradas")).to_be_visible()
    is_sound_at("/pokerpg/")


def test_the_defaults_begin_a_journey_whose_end_itemises_the_score(page):
    page.goto("/pokerpg/")
    page.get_by_role("link", name="Nova jornada").click()
    page.get_by_role("button", name="Começar").click()
    Game(page).settle().end_journey()

    score = page.get_by_role("table", name="Pontuação")
    expect(score.get_by_role("row", name="Nível")).to_contain_text("5 ×")
    expect(score.get_by_role("row", name="Modo Roguelike")).to_contain_text("×1,5")
    total = score.locator("tfoot td").inner_text()
    page.get_by_role("link", name="Início").click()
    expect(page.get_by_role("region", name="Encerradas")).to_contain_text(f"{total} pts")


def test_the_quantity_stays_within_what_the_wallet_allows(page):
    game = Game(page).start()
    game.choose_in_shop("Poção")
    quantity = game.dialog.get_by_label("Quantidade")
    for typed in ("3", "0", "1,5", ""):
        quantity.fill(typed)
        expect(game.dialog).to_contain_text("de 1 a 2")
        expect(game.dialog.get_by_role("button", name="Comprar")).to_be_disabled()

    game.dialog.get_by_role("button", name="Somar 10").click()
    expect(game.dialog).to_contain_text("Sobra ₽100")
    page.keyboard.press("Enter")
    expect(game.notice).to_contain_text("Comprou 2× Poção. Agora você tem 5.")
    expect(game.actions).to_contain_text("Faltam ₽100")


def test_a_deleted_journey_is_gone_from_the_list_and_from_its_address(page):
    Game(page).start(nickname="Brasa")
    address = page.url
    page.go_back()
    expect(page.get_by_role("link", name="Continuar com Brasa")).to_be_visible()
    page.get_by_role("button", name="Apagar a jornada de Brasa").click()
    page.get_by_role("dialog").get_by_role("button", name="Apagar").click()
    expect(page.get_by_text("Brasa")).to_have_count(0)
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("Jornada não encontrada")


def test_a_key_attacks_and_a_tap_skips_the_animation(open_page):
    page = open_page("desktop")
    page.clock.install()
    game = Game(page).start()
    game.meet_a_wild_pokemon()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))

    told = len(game.lines)
    page.keyboard.press("q")
    skip = page.get_by_role("button", name="Pular")
    expect(skip).to_be_visible()
    told_before_the_tap = len(game.lines)
    skip.click()
    assert told < told_before_the_tap < len(game.settle().lines)
