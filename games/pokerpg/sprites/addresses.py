"""Where a page finds a picture or a cry."""

from urllib.parse import quote

ROOT = "/pokerpg/sprites/"


def pokemon_url(species_id: str, view: str, shiny: bool = False) -> str:
    """`view` is front, back or icon."""
    return f"{ROOT}pokemon/{quote(species_id, safe='')}/{view}{'?shiny=1' if shiny else ''}"


def item_url(item_id: str) -> str:
    return f"{ROOT}items/{quote(item_id, safe='')}"


def cry_url(species_id: str) -> str:
    return f"{ROOT}cries/{quote(species_id, safe='')}"
