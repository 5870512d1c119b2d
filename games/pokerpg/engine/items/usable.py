"""The shape of an item that is used from the bag."""

from abc import ABC, abstractmethod
from typing import ClassVar

from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.pokemon import Pokemon


class Usable(ABC):
    #: Its use opens a question, and only an answer that goes through with it spends it.
    asks_first: ClassVar[bool] = False
    #: It covers the whole party, so it is offered on the player alone.
    is_for_all: ClassVar[bool] = False

    @abstractmethod
    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        """An item that would have no effect is refused, and so is not spent."""

    @abstractmethod
    def use(self, game: Game, target: Pokemon) -> None:
        """In a battle it runs within the turn, with `game.intervention` set."""
