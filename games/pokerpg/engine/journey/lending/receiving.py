"""Plays a room's entry on the journey that it borrowed."""

from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.lending.changes import (
    GiveBack,
    Lend,
    RoomChange,
    RoomErrand,
    Spoils,
    Swap,
)
from games.pokerpg.engine.journey.lending.spoils import take_spoils
from games.pokerpg.engine.journey.lending.swapping import swap
from games.pokerpg.engine.journey.rule import RULES
from games.pokerpg.engine.narration.journey import lending as _story  # noqa: F401 (registers)


def receive(game: Game, change: RoomChange) -> None:
    journey = game.journey
    match change:
        case Lend():
            journey.lent_to, journey.is_shopping = change.room, False
        case RoomErrand():
            RULES[type(change.command)].perform(game, change.command)
        case Spoils():
            take_spoils(game, change)
        case Swap():
            swap(game, change)
    if isinstance(change, GiveBack) or journey.result:
        journey.lent_to = None
