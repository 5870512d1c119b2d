"""Ending a journey by choice."""

from collections.abc import Iterable

from games.pokerpg.engine.journey.battles.fainting import end
from games.pokerpg.engine.journey.commands import EndJourney
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.views.journey import Phase, Result


@rule(EndJourney)
class Ending(Rule[EndJourney]):
    # Not in battle, where it would turn a defeat into a retirement.
    phases = (Phase.EXPLORING, Phase.SHOPPING)

    def candidates(self, now: Situation) -> Iterable[EndJourney]:
        return [EndJourney()]

    def perform(self, game: Game, command: EndJourney) -> None:
        end(game, Result.WON if game.journey.generations_won else Result.RETIRED)
