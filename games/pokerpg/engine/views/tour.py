"""What the tutorial shows beside its journey."""

from enum import StrEnum

from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.engine.views.declaring import view
from games.pokerpg.engine.views.journey import JourneyView, Summary


class Spot(StrEnum):
    """The part of the screen that a hint points at."""

    STAGE = "stage"
    SHOP_DOOR = "shop_door"
    SHELF = "shelf"
    SHOP_EXIT = "shop_exit"
    EXPLORE = "explore"
    MOVES = "moves"


@view
class Hint:
    number: int
    title: str
    text: str
    facts: tuple[Tag, ...]
    spot: Spot | None
    #: It stays until the player has done what it asks. Any other is only read.
    is_task: bool


@view
class TourView:
    """The journey after the latest command, that command's beats, and what to say next."""

    beats: list[Beat]
    view: JourneyView
    summary: Summary
    hints: list[Hint]
    hint_count: int
