"""Whole fights by keyboard and by controller, and how fast their beats play."""

import re

from playwright.sync_api import expect

from tests.support.gamepad import Gamepad, steer_to
from tests.support.planting import plant
from tests.support.pokerpg_screen import Game
from tests.support.saga_screen import Saga

#: Winning it brings a level, a fifth move and an evolution.
A_HERD = """
    trip.grow_to(16, "swift", "scratch", "growl", "dragonbreath")
    trip.hero.xp = trip.view.party[0].xp.full - 1
    trip.hero.hp -= 10
    journey.bag = {"potion": 1}
    face(trip, someone(trip, "zubat", 2, hp=1), someone(trip, "pidgey", 2, hp=1))
"""
A_WALL = """
    trip.grow_to(30, "swift", "growl")
    face(trip, someone(trip, "steelix", 100))
"""
MOVING = "() => document.getAnimations().filter((each) => each.playState === 'running').length"


def button(within, name):
    return within.get_by_role("button", name=name).first


def test_a_whole_fight_and_what_follows_it_are_played_by_keyboard(server, open_page):
    page = open_page("desktop", reduced_motion="reduce")
    game = plant(server, Game(page).start(), A_HERD)
    press = page.keyboard.press

    def choose(target):
        steer_to(target, lambda way: press(f"Arrow{way.title()}"))
        press("Enter")

    press("?")
    expect(game.dialog).to_contain_text("Golpes e alvos")
    press("Escape")
    expect(game.dialog).to_be_hidden()

    press("m")
    choose(button(game.dialog, "Usar"))
    expect(game.log).to_contain_text("recuperou 10 de HP")
    game.settle()

    press("w")
    expect(button(game.dialog, "Zubat")).to_be_focused()
    press("w")
    expect(game.log).to_contain_text("Pidgey selvagem desmaiou!")
    choose(button(game.settle().actions, "Dragon Breath"))

    choose(button(page.locator(".question"), "Esquecer Growl"))
    expect(game.log).to_contain_text("esqueceu Growl e aprendeu Fire Fang")
    choose(button(game.settle().actions, "Charmeleon"))
    expect(game.log).to_contain_text("evoluiu para Charmeleon!")
    expect(button(game.settle().actions, "Explorar")).to_be_visible()


def test_a_controller_plays_from_the_title_screen_to_the_end_of_a_fight(server, open_page):
    page = open_page("desktop", reduced_motion="reduce")
    pad, game = Gamepad(page), Game(page)
    page.goto("/pokerpg/")
    expect(page.locator(".pad-legend")).to_be_visible()
    pad.tap("start")
    pad.choose(page.get_by_role("link", name="Ajustes"))
    pad.choose(page.get_by_role("radio", name="3×"))
    expect(page.get_by_role("radio", name="3×")).to_be_checked()
    pad.tap("b")
    expect(page).to_have_url(re.compile("/pokerpg/$"))

    plant(server, game.start(), A_HERD)
    expect(game.moves.first).to_be_focused()
    pad.tap("rb", "x")
    expect(game.dialog).to_contain_text("Dragon Breath")
    pad.tap("b")
    expect(button(page, "Velocidade da batalha: Instantânea")).to_be_visible()

    pad.tap("y")
    pad.choose(button(game.dialog, "Usar"))
    expect(game.log).to_contain_text("recuperou 10 de HP")
    pad.choose(button(game.settle().actions, "Scratch"))
    pad.choose(button(game.dialog, "Pidgey"))
    expect(game.log).to_contain_text("Pidgey selvagem desmaiou!")
    expect(button(game.settle().actions, "Scratch")).to_be_focused()
    pad.tap("a", "a", "a")

    # Hurried presses choose no move to forget.
    forget = button(page.locator(".question"), "Esquecer Growl")
    expect(forget).to_be_visible()
    expect(page.locator(".choice:focus")).to_have_count(0)
    pad.choose(forget)
    pad.choose(button(game.settle().actions, "Charmeleon"))
    expect(game.log).to_contain_text("evoluiu para Charmeleon!")
    expect(button(game.settle().actions, "Explorar")).to_be_focused()


def test_the_saga_s_map_and_its_drawers_share_the_controller(open_page):
    page = open_page("desktop", reduced_motion="reduce")
    pad, saga = Gamepad(page), Saga(page).start()
    pad.choose(button(page.locator(".title-card"), "Continuar"))
    expect(saga.talk).to_be_visible()
    for _ in range(60):
        saga.settle()
        if not saga.talk.is_visible():
            break
        pad.tap("down", "a")
    expect(saga.map).to_be_focused()

    pad.tap("right")
    expect(saga.map).to_be_focused()
    pad.tap("start", "a")
    expect(saga.drawer).to_contain_text("Diário")
    pad.tap("b")
    expect(saga.drawer).to_be_hidden()
    pad.tap("b")
    expect(saga.map).to_be_focused()


def test_beats_follow_the_chosen_speed_and_stop_moving_on_request(server, open_page):
    page = open_page("phone")
    page.clock.install()
    game = plant(server, Game(page).start(), A_WALL)
    skip, speed = button(page, "Pular"), button(page, "Velocidade da batalha")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))

    def tenths_of_a_turn():
        page.keyboard.press("w")
        expect(skip).to_be_visible()
        for tenths in range(100):
            if not skip.is_visible():
                return tenths
            page.clock.run_for(100)
        raise AssertionError("The turn never ended")

    page.keyboard.press("q")
    expect(skip).to_be_visible()
    for _ in range(20):
        if not page.locator(".effect-hit").count():
            page.clock.run_for(200)
    expect(page.locator(".effect-hit[data-type=normal]")).to_contain_text("Pouco efetivo")
    expect(page.locator(".plate[data-acting]")).to_contain_text("Charmander")
    page.keyboard.press("Space")
    game.settle()

    usual = tenths_of_a_turn()
    speed.click()
    assert abs(usual / 2 - tenths_of_a_turn()) <= 1
    page.keyboard.press("g")
    page.keyboard.press("g")
    page.keyboard.press("w")
    expect(game.log).to_contain_text("Turno 4")
    game.settle()

    page.clock.resume()
    address = page.url
    assert page.evaluate(MOVING) > 0
    page.goto("/pokerpg/ajustes")
    expect(page.get_by_role("radio", name="Instantânea")).to_be_checked()
    page.get_by_role("switch", name="Animações").click()
    game.open(address).attack()
    assert page.evaluate(MOVING) == 0

    page.emulate_media(reduced_motion="reduce")
    page.goto("/pokerpg/ajustes")
    expect(page.get_by_role("switch", name="Animações")).to_be_disabled()
