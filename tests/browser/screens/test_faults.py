"""Whatever goes wrong, the player is told which kind of thing it was, and one tap reports it."""

import pytest
from playwright.sync_api import expect

from tests.support.pokerpg_screen import Game, flaws

OURS = "O jogo tropeçou"
THROW = "() => void setTimeout(() => { throw new RangeError('Casco negativo'); })"
LATEST = "r = Report.objects.latest('pk'); print(r.game, r.title, r.description, r.error)"


@pytest.fixture(autouse=True)
def provoked(page, console_errors):
    yield
    console_errors.clear()


def report(page, server):
    """Taps once, and returns what the staff got."""
    page.get_by_role("button", name="Relatar").click()
    expect(page.get_by_text("enviado. Obrigado!")).to_be_visible()
    return server.python(LATEST)


@pytest.mark.parametrize("game", ["pokerpg", "space-hauler", "pulo-da-conta"])
def test_an_uncaught_error_in_any_game(page, server, game):
    page.goto(f"/{game}/")
    page.evaluate(THROW)
    expect(page.get_by_text(OURS)).to_be_visible()
    assert report(page, server).startswith(f"{game} RangeError: Casco negativo")


def test_a_fault_under_a_dialog_can_be_reported_and_carries_the_save(page, server):
    game = Game(page).start()
    game.press("Mochila")
    page.evaluate("() => void Promise.reject(new TypeError('x is undefined'))")
    expect(game.notice).to_contain_text(OURS)
    assert "TypeError: x is undefined" in report(page, server)
    assert server.python("print(bool(Report.objects.latest('pk').save_copy))") == "True"


def test_a_screen_that_crashes_as_it_draws_does_not_take_the_others(page, server):
    page.route("**/api/pokerpg/creation", lambda route: route.fulfill(json={"modes": []}))
    page.goto("/pokerpg/")
    page.get_by_role("link", name="Nova jornada").click()
    expect(page.get_by_role("alert")).to_contain_text(OURS)
    assert flaws(page) == []
    assert "The server offers no mode" in report(page, server)
    page.go_back()
    expect(page.get_by_role("link", name="Nova jornada")).to_be_visible()


def test_a_server_error_a_lost_line_and_our_own_mistake_are_told_apart(page, server):
    alert, retry = page.get_by_role("alert"), page.get_by_role("button", name="Tentar de novo")
    address = "**/api/pokerpg/daily"
    page.route(address, lambda route: route.fulfill(status=500, body="Oops"))
    page.goto("/pokerpg/desafio")
    expect(alert).to_contain_text("O servidor falhou (erro 500)")
    assert "HTTP 500 /api/pokerpg/daily" in report(page, server)

    page.route(address, lambda route: route.abort())
    retry.click()
    expect(alert).to_contain_text("não foi possível falar com o servidor")

    # A lost line and a mistake of ours are both a TypeError to the browser.
    page.unroute(address)
    page.evaluate("() => { Headers.prototype.set = () => null.set; }")
    retry.click()
    expect(alert).to_contain_text(OURS)


def test_a_script_that_does_not_arrive_offline_is_reported_once_the_network_is_back(page, server):
    page.goto("/pokerpg/", wait_until="networkidle")
    page.context.set_offline(True)
    page.get_by_role("button", name="Fazer o tutorial").click()
    expect(page.get_by_role("alert")).to_contain_text("Uma parte do jogo não chegou")
    page.get_by_role("button", name="Relatar").click()
    expect(page.get_by_role("alert")).to_contain_text("ficou guardado")

    with page.expect_response(lambda r: r.url.endswith("/reports") and r.request.method == "POST"):
        page.context.set_offline(False)
        page.get_by_role("button", name="Tentar de novo").click()
    expect(page.get_by_role("heading", name="Este é você")).to_be_visible()
    assert "TourScreen" in server.python(LATEST)


def test_a_game_whose_first_script_is_missing_is_not_a_blank_page(page, server):
    page.route("**/assets/pokerpg-*.js", lambda route: route.abort())
    page.goto("/pokerpg/")
    expect(page.get_by_role("alertdialog")).to_contain_text("Uma parte do jogo não chegou")
    assert "Not loaded" in report(page, server)
