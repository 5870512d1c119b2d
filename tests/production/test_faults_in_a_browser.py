"""The real client, on a server that fails. With no service worker, it does not go offline."""

import signal
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.production.load import full_disk
from tests.support.browser import excuse_outage
from tests.support.pokerpg_screen import Game


@contextmanager
def killed(server):
    server.stop(by=signal.SIGKILL)
    yield
    server.start(server.port)


@pytest.mark.parametrize("fault", [full_disk, killed])
def test_a_purchase_waits_for_the_server_and_is_made_once(open_page, server, console_errors, fault):
    game = Game(open_page(reduced_motion="reduce")).start()
    game.choose_in_shop("Poção")
    with fault(server):
        game.dialog.get_by_role("button", name="Comprar").click()
        expect(game.page.get_by_role("alert")).to_contain_text("Sem conexão")
        assert game.money == 500
    expect(game.page.get_by_role("alert")).to_have_count(0)
    assert game.settle().money == game.open(game.page.url).money == 300
    excuse_outage(console_errors, "status of 503")
