"""What a site that has never reached PokéAPI shows."""

import re
from itertools import cycle, product

import pytest
from PIL import ImageOps

from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.sprites.addresses import item_url, pokemon_url
from games.pokerpg.sprites.drawn.emblems import HERALDRY
from tests.sprites.pictures import image_of, size_of


def is_drawn(response):
    return response["Content-Type"] == "image/svg+xml"


def test_every_species_and_form_has_a_picture_of_a_usable_size(client):
    assert {species.number for species in SPECIES.values()} == set(range(1, 1026))
    drawn = set()
    others = cycle(product(("back", "icon"), (False, True)))
    for species_id in SPECIES:
        for view, shiny in (("front", False), next(others)):
            response = client.get(pokemon_url(species_id, view, shiny))
            width, height = size_of(response)
            assert 20 <= max(width, height) <= 160, (species_id, view)
            assert view != "icon" or width == height
            if is_drawn(response):
                drawn.add(species_id)
    # Only what came out with Scarlet and Violet is left to the token.
    newest = {s.id for s in SPECIES.values() if s.number > 905 or s.home == "paldea"}
    assert drawn == newest | {"ursalunabloodmoon"}


@pytest.mark.parametrize(
    "form",
    [
        "charizardmegax",
        "raichualola",
        "rotomwash",
        "arceusfire",
        "meowsticf",
        "miniormeteor",
        "calyrexice",
        "necrozmaduskmane",
        "darmanitangalarzen",
        "wooperpaldea",
    ],
)
@pytest.mark.parametrize("view", ["front", "back", "icon"])
def test_a_form_does_not_borrow_the_picture_of_its_species(client, form, view):
    own, base = (client.get(pokemon_url(name, view)) for name in (form, SPECIES[form].base))
    assert own.content != base.content


@pytest.mark.parametrize("species", ["pikachu", "greninja", "sprigatito"])
def test_a_shiny_looks_different(client, species):
    plain, shiny = (client.get(pokemon_url(species, "front", shiny)) for shiny in (False, True))
    assert plain.content != shiny.content


@pytest.mark.parametrize("species", ["pikachu", "greninja"])
def test_a_battle_sprite_has_no_margin(client, species):
    image = image_of(client.get(pokemon_url(species, "front")))
    assert image.getbbox() == (0, 0, *image.size)


def test_an_icon_in_battle_is_doubled_and_turned_to_face_the_foe(client):
    icon, front, back = (
        image_of(client.get(pokemon_url("greninja", view))) for view in ("icon", "front", "back")
    )
    small = icon.crop(icon.getbbox())
    assert front.size == (small.width * 2, small.height * 2)
    assert back.tobytes() == ImageOps.mirror(front).tobytes()


def test_only_the_animated_style_moves(client):
    url = pokemon_url("pikachu", "front")
    assert image_of(client.get(url, {"style": "animated"})).n_frames > 1
    assert image_of(client.get(url)).n_frames == 1


def test_the_token_style_shows_only_our_own_drawing(client):
    assert is_drawn(client.get(pokemon_url("pikachu", "front"), {"style": "token"}))


def test_no_two_species_of_paldea_share_a_token(client):
    paldea = [s.id for s in SPECIES.values() if s.number > 905 and s.form is None]
    tokens = [client.get(pokemon_url(species, "icon")).text for species in paldea]
    assert len({re.sub("<title>.*</title>", "", token) for token in tokens}) == 120


def test_tokens_use_the_type_colours_of_the_theme(settings):
    theme = (settings.BASE_DIR / "static/src/common/theme.css").read_text()
    colours = dict(re.findall(r'data-type="(\w+)"\] {\s+--type: (#\w+)', theme))
    assert {kind: HERALDRY[kind].colour for kind in Type} == colours


@pytest.mark.parametrize(
    "item",
    [
        "potion",
        "xspatk",
        "oranberry",
        "leftovers",
        "firestone",
        "dracoplate",
        "charizarditex",
        "upgrade",
        "leek",
        "firiumz",
        "helixfossil",
        "watermemory",
        "tmfire",
    ],
)
def test_an_item_is_found_by_its_showdown_id(client, item):
    response = client.get(item_url(item))
    assert not is_drawn(response)
    assert size_of(response) == (32, 32)


def test_an_item_with_no_icon_gets_a_drawing_of_its_own(client):
    items = ["megapotion", "goldberry", "metalalloy", "snack", "abilityshield", "egg", "mapa-velho"]
    responses = [client.get(item_url(item)) for item in items]
    assert {size_of(response) for response in responses} == {(32, 32)}
    assert len({re.sub(r"#\w+", "", response.text) for response in responses}) == len(items)


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("pokemon/missingno/front", 404),
        ("pokemon/pikachu/side", 404),
        ("pokemon/pikachu/front?style=oil", 400),
        ("items/potion.png", 404),
        (f"items/{'á' * 100}", 200),
        (f"items/{'宝' * 100}", 200),
        (f"items/{'a' * 300}", 404),
        ("cries/missingno", 404),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_odd_address_gets_a_plain_answer(client, path, status):
    assert client.get(f"/pokerpg/sprites/{path}").status_code == status


def test_an_unchanged_picture_is_not_sent_again(client):
    url = pokemon_url("pikachu", "front")
    assert client.get(url, headers={"If-None-Match": client.get(url)["ETag"]}).status_code == 304


def test_a_site_built_without_pictures_still_shows_tokens(client, monkeypatch, tmp_path):
    monkeypatch.setattr("games.pokerpg.sprites.chain.BUNDLED", tmp_path)
    assert is_drawn(client.get(pokemon_url("pikachu", "back")))
