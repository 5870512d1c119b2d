"""An icon for an item that has none: its shape follows its name, and its colour its id."""

import re
from zlib import crc32

from games.pokerpg.sprites.drawn.emblems import HERALDRY
from games.pokerpg.sprites.drawn.svg import INK, WHITE, mix, render_svg
from games.pokerpg.sprites.portrait import Media

SHAPES = {
    "flask": "potion|pocao|elixir|ether|heal|tonic",
    "fruit": "berry|apple|fruta",
    "gem": "stone|pedra|crystal|cristal|core|globe|orb|shard|alloy|energy|tera|ite[xyz]?$",
    "treat": "snack|treat|petisco|candy|cookie|biscuit",
    "shield": "armor|shield|mask|amulet|cloak",
    "egg": "egg|ovo",
}
COLOURS = [heraldry.colour for heraldry in HERALDRY.values()]


def draw_item(item_id: str) -> Media:
    shape = next((shape for shape, words in SHAPES.items() if re.search(words, item_id)), "pouch")
    colour = COLOURS[crc32(item_id.encode()) % len(COLOURS)]
    return render_svg(
        "item",
        shape=shape,
        colour=colour,
        light=mix(colour, WHITE, 65),
        shade=mix(colour, INK, 28),
        ink=mix(colour, INK, 82),
    )
