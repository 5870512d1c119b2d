"""Space Hauler, played by touch and by mouse."""

import pytest
from playwright.sync_api import expect

from tests.support.space_hauler import RUN_KEY, at_gate, resume, saved_run, start_run


def button(page, name):
    return page.get_by_role("button", name=name).first


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_buy_upgrade_sell_fly_and_choose_the_next_node(page, screen):
    def press(name):
        (button(page, name).tap if screen == "phone" else button(page, name).click)()

    start_run(page)
    run = at_gate(saved_run(page), "open") | {"scrap": 100, "unlocked": ["autocannon"]}
    run["balance"]["voyage"]["standard"]["length"] = 15
    run["balance"]["defences"]["autocannon"]["cost"] = 30
    resume(page, run)
    wallet = page.locator(".wallet")

    press("Autocanhão")
    expect(page.get_by_role("region", name="Autocanhão")).to_contain_text("Alcance")
    press("Popa: livre")
    expect(wallet).to_have_text("70 Sucata")  # The run's own price, not the live pack's.
    press("Popa: Autocanhão, Nv. 1")
    press("Melhorar")
    expect(button(page, "Popa: Autocanhão, Nv. 2")).to_be_visible()
    press("Vender")
    expect(button(page, "Popa: livre")).to_be_visible()
    expect(wallet).to_have_text("70 Sucata")

    press("Partir")
    expect(page.get_by_text("Nova defesa liberada: Canhão de plasma")).to_be_visible()
    page.locator(".node:enabled").first.click()
    expect(button(page, "Partir").or_(button(page, "Seguir viagem"))).to_be_visible()
    saved = saved_run(page)
    assert (len(saved["path"]), saved["cleared"], saved["scrap"]) == (2, 1, 70)


def test_a_defeat_ends_the_run_and_the_next_takes_the_newest_pack(page, server):
    start_run(page)
    run = at_gate(saved_run(page), "open", stern="autocannon") | {"hull": 1}
    run["balance"]["voyage"]["standard"] |= {"budget": 60, "spawn_near": 7, "spawn_far": 8}
    resume(page, run)
    button(page, "Partir").tap()
    server.python(
        "from games.packs.actions import publish; Ship.objects.update(starting_scrap=333);"
        "publish(by=User.objects.create_superuser('editor'))"
    )
    expect(page.get_by_role("region", name="Dano por defesa")).to_contain_text("Autocanhão")
    assert page.evaluate("key => localStorage.getItem(key)", RUN_KEY) is None
    button(page, "Nova viagem").tap()
    expect(page.locator(".wallet")).to_have_text("333 Sucata")
    assert "harpoon" in saved_run(page)["unlocked"]


def test_a_damaged_save_is_set_aside_and_a_full_storage_stops_nothing(page):
    page.goto("/space-hauler/")
    page.evaluate("key => localStorage.setItem(key, '{')", RUN_KEY)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("danificada")
    assert page.evaluate("key => localStorage.getItem(key + '.damaged')", RUN_KEY) == "{"
    button(page, "Fechar").tap()

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    button(page, "Nova viagem").tap()
    expect(page.get_by_role("alert")).to_contain_text("não está deixando salvar")
    button(page, "Relatar").tap()
    expect(page.get_by_text("enviado. Obrigado!")).to_be_visible()
    page.locator(".node:enabled").first.tap()
    expect(button(page, "Partir")).to_be_visible()


@pytest.mark.parametrize("screen", ["desktop"])
def test_tooltips_keys_and_sound_on_the_way_to_a_victory(page):
    start_run(page)
    run = at_gate(saved_run(page), "destination", stern="harpoon")
    run["balance"]["voyage"]["standard"] |= {"length": 15, "spawn_near": 9, "spawn_far": 9}
    run["balance"]["enemies"]["cruiser"]["health"] = 1
    resume(page, run)
    button(page, "Popa: Arpão").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Nível 1 de 3")
    button(page, "Pós-combustor").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Recarga")
    expect(button(page, "Som")).to_have_attribute("aria-pressed", "false")
    for key in ("m", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Carga entregue!")).to_be_visible()
    button(page, "Tela inicial").click()
    expect(page.get_by_text("Entregas: 1")).to_be_visible()
    expect(button(page, "Som")).to_have_attribute("aria-pressed", "true")
