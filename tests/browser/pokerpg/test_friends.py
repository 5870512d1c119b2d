"""Recruiting a friend, and being captured and freed by one."""

import pytest
from playwright.sync_api import expect

from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws


@pytest.fixture
def page(open_page, screen):
    return open_page(screen, reduced_motion="reduce")


def test_one_tap_recruits_a_wild_who_takes_orders_and_moves_to_the_hideout(page, server):
    changes = """
        trip.grow_to(30, "swift")
        trip.journey.stow("wildhoney", 9)
        face(trip, someone(trip, "rattata", 5), someone(trip, "geodude", 5))
    """
    game = plant(server, Game(page).start("Fácil"), changes)
    game.actions.get_by_role("button", name="Oferecer petisco").click()
    expect(game.dialog).to_contain_text("Ele gosta de Pedra Mineral")
    game.dialog.get_by_role("button", name="Rattata").click()
    expect(game.log).to_contain_text("vem para o seu lado", timeout=30_000)
    expect(game.actions.get_by_role("button", name="Oferecer petisco")).to_be_disabled()
    game.settle().press("Fugir")

    allies = page.get_by_role("region", name="Aliados")
    allies.get_by_label("Ordem para Rattata").select_option(label="Pegar leve")
    expect(allies).to_contain_text("Evita derrubar")
    allies.get_by_text("Ver ficha completa").click()
    game.settle().press("Guardar no esconderijo", within=allies)
    allies.get_by_text("Esconderijo", exact=True).click()
    allies.get_by_text("Ver ficha completa").click()
    expect(allies.get_by_role("table")).to_be_visible()
    assert flaws(page) == []


def test_a_small_phone_keeps_the_bag_and_the_way_out_in_sight_beside_the_offer(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    changes = """
        trip.grow_to(30, "swift", "ember", "growl", "scratch")
        journey.stow("wildhoney")
        join(trip, "onix", 20), join(trip, "zubat", 20)
        face(trip, someone(trip, "rattata", 5))
    """
    game = plant(server, Game(page).start(), changes)
    expect(game.actions.get_by_role("button", name="Fugir")).to_be_in_viewport(ratio=1)
    game.press("Onix, pegue leve!")
    expect(page.get_by_role("article", name="Onix")).to_contain_text("Evita derrubar")


def test_stop_cuts_a_run_of_offers_short(page, server):
    changes = """
        trip.journey.stow("oldbattery", 9)
        face(trip, someone(trip, "mew", 5))
    """
    game = plant(server, Game(page).start("Fácil"), changes)
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    game.actions.get_by_role("button", name="Oferecer petisco").click()
    game.actions.get_by_role("button", name="Parar").click()
    page.clock.resume()
    game.settle()
    expect(game.actions).to_contain_text("Pilha Velha ×8")
    assert game.log.inner_text().count("Você ofereceu") == 1


def test_a_captured_player_watches_an_ally_win_and_is_freed(page, server):
    changes = """
        from games.pokerpg.engine.journey.commands import GiveOrder
        from games.pokerpg.engine.journey.friends.state import Order

        trip.grow_to(5, "tackle")
        trip.hero.hp, trip.hero.species_id = 1, "caterpie"
        trip.do(GiveOrder(uid=join(trip, "rattata", 100, "feintattack").uid, order=Order.HOLD))
        ambush(trip, someone(trip, "gastly", 2), balls=9)
    """
    game = plant(server, Game(page).start("Hardcore"), changes)
    expect(game.foes).to_contain_text("Rastreadora Iara")
    watch = game.actions.get_by_role("button", name="Torcer pela equipe")
    while not watch.is_visible():
        game.attack()
    expect(game.log).to_contain_text("A bola prendeu você")
    page.reload()
    game.settle()
    expect(page.get_by_role("region", name="Seu lado")).to_contain_text("Na bola")
    game.press("Torcer pela equipe")
    expect(game.log).to_contain_text("você está livre")
    assert game.phase == "exploring"
