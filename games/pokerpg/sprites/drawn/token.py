"""A species with no picture stands in as an enamel crest of its own.

A family shares an outline and a pattern. The first type gives the colour and the emblem, the last
the ornaments. Stronger species are bigger, each stage adds a stud, and rare ones wear a crown.
"""

from zlib import crc32

from games.pokerpg.engine.dex.species import SPECIES, Rarity, Species
from games.pokerpg.sprites.drawn.emblems import HERALDRY
from games.pokerpg.sprites.drawn.svg import INK, WHITE, mix, render_svg
from games.pokerpg.sprites.portrait import Media, Portrait, View

OUTLINES = (
    "M0-31a31 31 0 1 0 .1 0Z",
    "M0-32Q14-25 29-26V2Q28 24 0 35Q-28 24-29 2V-26Q-14-25 0-32Z",
    "M0-34 30-18V18L0 34-30 18V-18Z",
    "M0-29C25-29 30-24 30 2S25 32 0 32-30 28-30 2-25-29 0-29Z",
    "M-18-29H18L33-10 24 22 0 35-24 22-33-10Z",
    "M0-34C18-34 31-12 31 6S18 33 0 33-31 24-31 6-18-34 0-34Z",
    "M-16-25C-12-37 12-37 16-25C30-28 38-8 28 0C38 10 30 29 16 26C12 37-12 37-16 26"
    "C-30 29-38 10-28 0C-38-8-30-28-16-25Z",
)
PATTERNS = (
    "M0-40H40V40H0Z",
    "M0-6-10-44H10ZM0-6 28-44 42-26ZM0-6 44-14V4ZM0-6-28-44-42-26ZM0-6-44-14V4Z",
    "M-40 4Q-30-10-20-2T0-2T20-2T40-2V40H-40Z",
    "M-40 20 0-14 40 20V40H-40Z",
    "M-40 10 10-40H26L-40 26ZM-26 40 40-26V-10L-10 40Z",
    "M0-6V-40H40V-6ZM0-6V40H-40V-6Z",
)
GOLD = "#ffcb3d"
SMALLEST, LARGEST = 56, 96


def draw_token(portrait: Portrait) -> Media:
    species = portrait.species
    lineage = species.lineage
    family = crc32(SPECIES[lineage[0].base].id.encode())
    first, last = HERALDRY[species.types[0]], HERALDRY[species.types[-1]]
    trim = GOLD if portrait.is_shiny else last.colour
    return render_svg(
        "token",
        name=species.name,
        side=SMALLEST if portrait.view is View.ICON else _side(species),
        outline=OUTLINES[family % len(OUTLINES)],
        pattern=PATTERNS[family // len(OUTLINES) % len(PATTERNS)],
        first=first,
        last=last,
        ink=mix(first.colour, INK, 82),
        light=mix(first.colour, WHITE, 25),
        shade=mix(first.colour, INK, 28),
        pattern_colour=mix(
            last.colour, WHITE if first is last else INK, 45 if first is last else 8
        ),
        trim=trim,
        trim_light=mix(trim, WHITE, 55),
        rim=GOLD if portrait.is_shiny else mix(first.colour, WHITE, 78),
        monogram=monogram(species),
        studs=range(-4 * (len(lineage) - 1), 4 * len(lineage), 8),
        is_crowned=species.rarity is not Rarity.ORDINARY,
        is_shiny=portrait.is_shiny,
    )


def monogram(species: Species) -> str:
    """Four letters: "SPRI" for Sprigatito, and "I.VAL" for Iron Valiant, one of many Irons."""
    first, *others = SPECIES[species.base].name.upper().split()
    return f"{first[0]}.{others[-1][:3]}" if others else first.replace("-", "")[:4]


def _side(species: Species) -> int:
    return max(SMALLEST, min(LARGEST, 24 + sum(species.stats) // 8))
