"""PokéRPG's settings: sound, theme, sprite style and font."""

import io
import math
import re
import struct
import wave

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.machine import wait_until
from tests.support.planting import plant
from tests.support.pokerpg_screen import Game, flaws

SETTINGS = "/pokerpg/ajustes"
CRY_SECONDS = 0.75
#: Taps whatever reaches the speakers, and notes the length of each recording that is played.
EAR = """
window.ear = { recordings: [] };
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (to, ...rest) {
  if (to instanceof AudioDestinationNode) {
    ear.tap = connect.call(this, new AnalyserNode(ear.context));
  }
  return connect.call(this, to, ...rest);
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
  if (!this.loop) ear.recordings.push(Number(this.buffer.duration.toFixed(2)));
  start.apply(this, when);
};
window.AudioContext = class extends AudioContext {
  constructor() { super(); ear.context = this; }
};
ear.level = () => {
  const samples = new Float32Array(2048);
  ear.tap?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
"""
#: Reading a width makes the browser lay the text out, and so ask for its fonts.
FONTS_ARE_IN = "() => document.body.offsetWidth && document.fonts.ready.then(() => {})"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def requests_of(page):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    return urls


def typefaces(urls):
    found = (re.search(r"/assets/([a-z0-9-]+?)-latin.*\.woff2", url) for url in urls)
    return {match[1] for match in found if match}


def shelve(server, path, body):
    """As if the site had fetched it from PokéAPI."""
    file = server.data / "upstream/v1" / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(body)


def a_cry():
    """A browser goes by what a recording holds, so a WAV will do for an Ogg."""
    packed = io.BytesIO()
    with wave.open(packed, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        samples = [int(9000 * math.sin(at / 3)) for at in range(int(8000 * CRY_SECONDS))]
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return packed.getvalue()


def hears_sound(page):
    page.wait_for_function("() => ear.context?.state === 'running' && ear.level() > 0.01")


def is_suspended(page):
    page.wait_for_function("() => ear.context.state === 'suspended'")


def choose(page, option):
    page.get_by_role("radio", name=option).check()


@pytest.fixture
def page(open_page):
    page = open_page("desktop", reduced_motion="reduce")
    page.context.add_init_script(EAR)
    return page


def test_sound_is_off_and_unfetched_until_asked_for_and_stops_in_a_hidden_tab(page):
    urls = requests_of(page)
    page.goto(SETTINGS)
    choose(page, "Escuro")
    switch = page.get_by_role("switch", name="Música e efeitos")
    expect(switch).not_to_be_checked()
    assert page.evaluate("() => ear.context") is None
    assert not any("/director-" in url for url in urls)

    switch.click()
    hears_sound(page)
    assert any("/director-" in url for url in urls)

    page.evaluate(SET_HIDDEN, True)
    is_suspended(page)
    page.evaluate(SET_HIDDEN, False)
    hears_sound(page)

    page.get_by_role("slider", name="Música").fill("0")
    page.wait_for_function("() => ear.level() === 0")
    page.get_by_role("slider", name="Música").fill("50")
    hears_sound(page)

    page.get_by_role("button", name="Desligar o som").click()
    is_suspended(page)
    expect(switch).not_to_be_checked()


def test_a_returning_player_hears_nothing_before_a_gesture_and_then_cries(page, server):
    shelve(server, "cries/main/cries/pokemon/latest/squirtle.ogg", a_cry())
    shelve(server, "cries/main/cries/pokemon/latest/bulbasaur.ogg", b"OggS, but damaged")
    page.goto(SETTINGS)
    page.get_by_role("button", name="Ligar o som", exact=True).click()
    page.get_by_role("slider", name="Música").fill("0")
    first, page = page, page.context.new_page()
    first.close()
    page.goto("/pokerpg/nova")
    assert page.evaluate("() => ear.context") is None

    with page.expect_response("**/director-*"):
        choose(page, re.compile("^Fácil$"))
    page.wait_for_function("() => ear.tap && ear.context.state === 'running'")
    for silent in ("Charmander", "Bulbasaur"):
        with page.expect_response(f"**/cries/{silent.lower()}"):
            choose(page, silent)
    choose(page, "Squirtle")
    page.wait_for_function("() => ear.recordings.length > 0")
    assert page.evaluate("() => ear.recordings") == [CRY_SECONDS]

    page.get_by_role("button", name="Começar").click()
    game = Game(page).settle()
    with page.expect_request("**/cries/*"):
        game.meet_a_wild_pokemon()
    page.wait_for_function("() => ear.level() === 0")
    page.evaluate("() => setInterval(() => (ear.wasHeard ||= ear.level() > 0.01), 10)")
    game.attack()
    page.wait_for_function("() => ear.wasHeard")


def test_a_sound_that_cannot_be_fetched_says_so_and_switches_itself_off(page, console_errors):
    page.route("**/director-*", lambda route: route.abort())
    page.goto(SETTINGS)
    switch = page.get_by_role("switch", name="Música e efeitos")
    switch.click()
    expect(page.get_by_role("button", name="Relatar", exact=True).first).to_be_visible()
    expect(switch).not_to_be_checked()
    console_errors.clear()


def test_a_theme_holds_on_every_page_with_no_help_from_its_modules(page):
    page.goto(SETTINGS)
    choose(page, "Escuro")
    # Modules run after the first paint.
    page.route(
        re.compile(r"/assets/(?!appearance-).*\.js"),
        lambda route: route.fulfill(content_type="text/javascript", body=""),
    )
    for path in ("/", "/pokerpg/", "/conta/entrar/"):
        page.goto(path)
        expect(page.locator("body")).to_have_css("background-color", "rgb(19, 17, 43)")


def test_sprites_take_the_chosen_style_and_fall_back_to_the_classic(page, server):
    render = io.BytesIO()
    Image.new("RGBA", (400, 400), "orange").save(render, "PNG")
    shelve(server, "sprites/master/sprites/pokemon/other/home/charmander.png", render.getvalue())
    game = Game(page).start()
    plant(server, game, "face(trip, someone(trip, 'pidgey', 3))")
    settings = page.context.new_page()
    settings.goto(SETTINGS)
    page.emulate_media(reduced_motion="no-preference")

    def served(species):
        sprite = page.locator(f".stage img[src*='/{species}/']").first
        return page.request.get(sprite.get_attribute("src")).headers["content-type"]

    for style, ours, theirs in [
        ("3D", "image/svg+xml", "image/png"),
        ("Animado", "image/gif", "image/gif"),
        ("Clássico", "image/png", "image/png"),
    ]:
        choose(settings, style)
        wait_until(lambda ours=ours: served("charmander") == ours, f"the style {style}")
        assert served("pidgey") == theirs


def test_only_the_font_in_use_is_fetched_and_each_fits_a_phone(open_page):
    page = open_page(reduced_motion="reduce")
    urls = requests_of(page)
    game = Game(page).start()
    game.meet_a_wild_pokemon()
    assert typefaces(urls) == {"fredoka", "nunito"}

    settings = page.context.new_page()
    settings.goto(SETTINGS)
    options = settings.get_by_role("region", name="Fonte").get_by_role("radio")
    expect(options).to_have_count(13)
    assert flaws(settings) == []
    looks = set()
    for option, sample in zip(options.all(), settings.locator(".font-sample").all(), strict=True):
        option.check()
        expect(page.locator("html")).to_have_attribute(
            "data-font", sample.get_attribute("data-font")
        )
        page.evaluate(FONTS_ARE_IN)
        assert flaws(page) == []
        family = "part => getComputedStyle(part).fontFamily"
        look = (page.locator("h1").evaluate(family), page.locator("body").evaluate(family))
        assert look == (sample.locator("strong").evaluate(family), sample.evaluate(family))
        looks.add(look)
    assert len(looks) == 13

    choose(settings, "Livro de aventura")
    # With the same choices and an empty cache.
    later = open_page(reduced_motion="reduce", storage_state=page.context.storage_state())
    urls = requests_of(later)
    Game(later).open(page.url)
    later.evaluate(FONTS_ARE_IN)
    assert typefaces(urls) == {"literata"}


def test_a_device_keeps_the_standard_font_at_first_and_another_once_chosen(open_page):
    page = open_page(service_workers="allow")
    kept = """async () => {
      await navigator.serviceWorker.ready;
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    }"""
    page.goto("/")
    assert typefaces(page.evaluate(kept)) == {"fredoka", "nunito"}

    page.goto(SETTINGS)
    choose(page, "Lexend")
    wait_until(lambda: "lexend" in typefaces(page.evaluate(kept)), "the font to be kept")
