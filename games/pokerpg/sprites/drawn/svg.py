"""Fills the SVG templates."""

from django.template.loader import render_to_string

from games.pokerpg.sprites.portrait import Media

INK = "#17143a"
WHITE = "#ffffff"


def render_svg(template: str, **context: object) -> Media:
    return Media(render_to_string(f"sprites/{template}.svg.xml", context).encode(), "image/svg+xml")


def mix(colour: str, other: str, percent: int) -> str:
    """`colour` moved that far towards `other`; both are written #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(ours + (theirs - ours) * percent // 100 for ours, theirs in pairs).hex()
