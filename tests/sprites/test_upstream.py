"""Fetching from PokéAPI, against a stand-in on loopback."""

import time

import pytest
from django.core.cache import cache

from games.pokerpg.sprites.addresses import cry_url, pokemon_url
from games.pokerpg.sprites.upstream import download, shelf
from games.pokerpg.sprites.upstream.catalogue import FORM_TABLE
from tests.sprites.pictures import BLUE, image_of, picture, size_of

SPRITES = "/sprites/master/sprites/pokemon"
CRIES = "/cries/main/cries/pokemon/latest"
TABLE = f"/{FORM_TABLE.folder}/pokemon.csv"
# The forms' numbers are made up.
FORMS = b"""id,identifier,species_id
6,charizard,6
70001,charizard-mega-x,6
493,arceus,493
555,darmanitan-standard,555
70002,darmanitan-galar-zen,555
70003,darmanitan-galar-standard,555
774,minior-red-meteor,774
70004,minior-red,774
800,necrozma,800
70005,necrozma-dusk,800
"""
SPRIGATITO = pokemon_url("sprigatito", "front")


@pytest.fixture
def settled(client, upstream, work):
    """What an address gives once the worker has done what the first request asked for."""

    def get(url, **query):
        cache.clear()
        client.get(url, query or None)
        work()
        return client.get(url, query or None)

    return get


def let_pass(monkeypatch, duration):
    later = time.time() + duration.total_seconds() + 1
    monkeypatch.setattr(time, "time", lambda: later)


def test_a_request_never_waits_and_a_later_one_gets_the_better_picture(client, upstream, work):
    upstream.files[f"{SPRITES}/906.png"] = picture()
    token = client.get(SPRIGATITO)
    assert token["Content-Type"] == "image/svg+xml"
    assert token["Cache-Control"] == "public, max-age=60"
    assert upstream.asked == []

    work()
    sprite = client.get(SPRIGATITO, headers={"If-None-Match": token["ETag"]})
    assert size_of(sprite) == (20, 30)
    assert sprite["Cache-Control"] == "public, max-age=86400"


def test_many_requests_make_one_fetch(client, upstream, work, settled):
    upstream.files[f"{SPRITES}/906.png"] = picture()
    for _ in range(5):
        client.get(SPRIGATITO)
    assert work() == 1
    settled(SPRIGATITO)
    assert upstream.asked == [f"{SPRITES}/906.png"]


@pytest.mark.parametrize(
    ("view", "query", "path"),
    [
        ("front", {}, "25.png"),
        ("back", {"shiny": 1}, "back/shiny/25.png"),
        ("front", {"style": "home", "shiny": 1}, "other/home/shiny/25.png"),
        ("back", {"style": "home"}, "other/home/25.png"),
        ("back", {"style": "animated", "shiny": 1}, "other/showdown/back/shiny/25.gif"),
    ],
)
def test_each_style_comes_from_its_own_folder(client, upstream, settled, view, query, path):
    upstream.files[f"{SPRITES}/{path}"] = picture(image_format=path[-3:])
    url = pokemon_url("pikachu", view)
    bundled = client.get(url, query)
    assert settled(url, **query).content != bundled.content
    assert upstream.asked == [f"{SPRITES}/{path}"]


def test_a_home_render_has_the_size_of_a_sprite(upstream, settled):
    upstream.files[f"{SPRITES}/other/home/906.png"] = picture((300, 400), canvas=512)
    assert size_of(settled(SPRIGATITO, style="home")) == (60, 80)


def test_a_missing_style_falls_back_to_classic(upstream, settled):
    upstream.files[f"{SPRITES}/906.png"] = picture()
    assert size_of(settled(SPRIGATITO, style="animated")) == (20, 30)


def test_a_missing_back_is_the_front_mirrored(upstream, settled):
    upstream.files[f"{SPRITES}/906.png"] = picture()
    assert image_of(settled(pokemon_url("sprigatito", "back"))).getpixel((19, 0)) == BLUE


def test_an_icon_is_fetched_only_for_a_species_that_has_none(upstream, settled):
    upstream.files[f"{SPRITES}/906.png"] = picture((40, 50))
    settled(pokemon_url("pikachu", "icon"))
    assert size_of(settled(pokemon_url("sprigatito", "icon"))) == (50, 50)
    assert upstream.asked == [f"{SPRITES}/906.png"]


@pytest.mark.parametrize(
    ("form", "name"),
    [
        ("charizardmegax", "70001"),
        ("darmanitangalar", "70003"),
        ("minior", "70004"),
        ("miniormeteor", "774"),
        ("necrozmaduskmane", "70005"),
        ("arceusfire", "493-fire"),
    ],
)
def test_a_form_is_fetched_under_the_name_that_upstream_gives_it(upstream, settled, form, name):
    upstream.files |= {TABLE: FORMS, f"{SPRITES}/{name}.png": picture()}
    assert size_of(settled(pokemon_url(form, "front"))) == (20, 30)


def test_without_the_table_a_form_keeps_its_own_icon(client, upstream, settled):
    upstream.files[f"{SPRITES}/6.png"] = picture()
    url = pokemon_url("charizardmegax", "front")
    assert client.get(url).content == settled(url).content
    assert upstream.asked == [TABLE]


def test_a_miss_is_remembered_for_a_while(upstream, settled, monkeypatch):
    settled(SPRIGATITO)
    upstream.files[f"{SPRITES}/906.png"] = picture()
    assert settled(SPRIGATITO)["Content-Type"] == "image/svg+xml"
    assert len(upstream.asked) == 1

    let_pass(monkeypatch, shelf.MISS_LASTS)
    assert size_of(settled(SPRIGATITO)) == (20, 30)


@pytest.mark.parametrize("status", [302, 429, 503])
def test_an_outage_pauses_all_fetching_and_is_no_miss(upstream, settled, monkeypatch, status):
    upstream.files[f"{SPRITES}/906.png"] = status
    settled(SPRIGATITO)
    settled(pokemon_url("fuecoco", "front"))
    assert upstream.asked == [f"{SPRITES}/906.png"]

    upstream.files[f"{SPRITES}/906.png"] = picture()
    let_pass(monkeypatch, shelf.OUTAGE_LASTS)
    assert size_of(settled(SPRIGATITO)) == (20, 30)


@pytest.mark.parametrize(
    "body",
    [
        pytest.param(b"<html>Sign in to this network</html>", id="a page"),
        pytest.param(picture()[:80], id="cut short"),
        pytest.param(picture(image_format="GIF"), id="another format"),
        pytest.param(picture((0, 0)), id="blank"),
        pytest.param(picture(canvas=download.MAX_SIDE + 1), id="too wide"),
        pytest.param(picture().ljust(download.MAX_BYTES + 1), id="too heavy"),
    ],
)
def test_a_bad_file_is_neither_kept_nor_shown(upstream, settled, tmp_path, body):
    upstream.files[f"{SPRITES}/906.png"] = body
    assert settled(SPRIGATITO)["Content-Type"] == "image/svg+xml"
    assert [file.name for file in tmp_path.rglob("*.*")] == ["sprigatito.missing"]


def test_a_copy_damaged_on_disk_is_passed_over(client, upstream, settled, tmp_path):
    upstream.files[f"{SPRITES}/906.png"] = picture()
    settled(SPRIGATITO)
    next(tmp_path.rglob("*.png")).write_bytes(b"")
    assert client.get(SPRIGATITO)["Content-Type"] == "image/svg+xml"
    assert size_of(settled(SPRIGATITO)) == (20, 30)


def test_with_upstream_off_nothing_is_fetched_even_if_queued(client, upstream, work, settings):
    client.get(SPRIGATITO)
    settings.UPSTREAM_ENABLED = False
    client.get(cry_url("pikachu"))
    assert work() == 1
    assert upstream.asked == []


def test_a_cry_is_silent_until_it_is_fetched(client, upstream, settled):
    upstream.files[f"{CRIES}/25.ogg"] = b"OggS pika"
    assert client.get(cry_url("pikachu")).status_code == 204
    response = settled(cry_url("pikachu"))
    assert (response.content, response["Content-Type"]) == (b"OggS pika", "audio/ogg")


def test_a_form_with_no_cry_sounds_like_its_species(upstream, settled):
    upstream.files |= {TABLE: FORMS, f"{CRIES}/493.ogg": b"OggS arceus"}
    assert settled(cry_url("arceusfire")).content == b"OggS arceus"
