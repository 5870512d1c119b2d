"""The shape of a command's rule, and the table that holds them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar, cast

from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.views.journey import Phase

C = TypeVar("C", bound=Command)


class Rule(ABC, Generic[C]):
    """One command, whole. `refusal` is the only judge, for the player, the view and the bots."""

    phases: tuple[Phase, ...] = (Phase.EXPLORING,)

    @abstractmethod
    def candidates(self, now: Situation) -> Iterable[C]:
        """The commands of this kind that a screen would show, legal or not."""

    def refusal(self, now: Situation, command: C) -> str | None:
        return None

    @abstractmethod
    def perform(self, game: Game, command: C) -> None:
        """Called only when there is no refusal, so it cannot fail half-way."""


RULES: dict[type, Rule[Command]] = {}


def rule(command: type[C]) -> Callable[[type[Rule[C]]], type[Rule[C]]]:
    def register(declaration: type[Rule[C]]) -> type[Rule[C]]:
        RULES[command] = cast(Rule[Command], declaration())
        return declaration

    return register
