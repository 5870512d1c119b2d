"""Meeting a hatchling, which closes its reveal."""

from collections.abc import Iterable

from games.pokerpg.engine.journey.commands import GreetNewborn
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import eggs


@rule(GreetNewborn)
class Greeting(Rule[GreetNewborn]):
    def candidates(self, now: Situation) -> Iterable[GreetNewborn]:
        return [GreetNewborn()]

    def refusal(self, now: Situation, command: GreetNewborn) -> str | None:
        return None if now.journey.newborns else eggs.NOBODY_HATCHED

    def perform(self, game: Game, command: GreetNewborn) -> None:
        del game.journey.newborns[0]
