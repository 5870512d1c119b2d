"""The order in which pictures are tried, from the chosen style down to our own token."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from games.pokerpg.sprites import framing
from games.pokerpg.sprites.drawn.items import draw_item
from games.pokerpg.sprites.drawn.token import draw_token
from games.pokerpg.sprites.portrait import Media, Portrait, Style, View
from games.pokerpg.sprites.upstream import shelf
from games.pokerpg.sprites.upstream.catalogue import Remote, sprite_at

BUNDLED = Path(__file__).parent / "bundled"


@dataclass(frozen=True, slots=True)
class Link:
    source: Remote | Path
    frame: Callable[[bytes], Media]


@dataclass(frozen=True, slots=True)
class Choice:
    media: Media
    #: Better pictures that upstream has not been asked for yet, best first.
    untried: list[Remote]


def best_picture(portrait: Portrait) -> Choice:
    """Reads only this machine's disk."""
    untried: list[Remote] = []
    for link in _links(portrait):
        source = link.source
        file = source if isinstance(source, Path) else shelf.place_of(source)
        try:
            return Choice(link.frame(file.read_bytes()), untried)
        except OSError:  # Absent, or damaged on disk.
            if isinstance(source, Remote) and not shelf.is_missing(source):
                untried.append(source)
    return Choice(draw_token(portrait), untried)


def item_picture(item_id: str) -> Media:
    file = BUNDLED / "items" / f"{item_id}.png"
    try:
        return Media(file.read_bytes(), "image/png")
    except OSError:
        return draw_item(item_id)


def _links(portrait: Portrait) -> list[Link]:
    species, view, style = portrait.species, portrait.view, portrait.style
    if style is Style.TOKEN:
        return []

    def remote(style: Style, view: View) -> Remote:
        return sprite_at(Portrait(species, view, portrait.is_shiny, style))

    def bundled(view: View) -> Path:
        folder = f"{view}-shiny" if portrait.is_shiny else view
        return BUNDLED / folder / f"{species.id}.{'png' if view is View.ICON else 'gif'}"

    classic_front = remote(Style.CLASSIC, View.FRONT)
    if view is View.ICON:
        return [Link(bundled(view), framing.icon), Link(classic_front, framing.icon)]

    # A front that stands in for a back is mirrored, so that it faces the foe.
    is_back = view is View.BACK
    links = []
    if style is Style.HOME:
        links.append(Link(remote(style, View.FRONT), partial(framing.smooth, mirrored=is_back)))
    elif style is Style.ANIMATED:
        links.append(Link(remote(style, view), framing.animation))
    links.append(Link(remote(Style.CLASSIC, view), framing.still))
    links.append(
        Link(bundled(view), framing.animation if style is Style.ANIMATED else framing.still)
    )
    if is_back:
        links.append(Link(classic_front, partial(framing.still, mirrored=True)))
    links.append(Link(bundled(View.ICON), partial(framing.enlarged, mirrored=is_back)))
    return links
