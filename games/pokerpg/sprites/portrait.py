"""What a page asks for, and what it gets."""

from dataclasses import dataclass
from enum import StrEnum

from games.pokerpg.engine.dex.species import Species


class View(StrEnum):
    FRONT = "front"
    BACK = "back"
    ICON = "icon"


class Style(StrEnum):
    CLASSIC = "classic"
    HOME = "home"
    ANIMATED = "animated"
    #: Our own drawing alone, for screenshots that may hold nobody else's art.
    TOKEN = "token"


@dataclass(frozen=True, slots=True)
class Portrait:
    species: Species
    view: View = View.FRONT
    is_shiny: bool = False
    style: Style = Style.CLASSIC


@dataclass(frozen=True, slots=True)
class Media:
    body: bytes
    content_type: str
