"""Using a move, and fleeing."""

from collections.abc import Iterable

from games.pokerpg.engine.battle import api as battles
from games.pokerpg.engine.battle.api import MoveChoice
from games.pokerpg.engine.journey.commands import Fight, Flee
from games.pokerpg.engine.journey.encounters import take_turn
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.views.journey import Phase


def hero_choices(now: Situation) -> list[MoveChoice]:
    return battles.move_choices(now.encounter.battle, now.hero.uid)


def ways_to_use(choice: MoveChoice) -> list[Fight]:
    """A target is named only where there is more than one to choose from."""
    if len(choice.targets) > 1:
        return [Fight(move=choice.move.id, target=target) for target in choice.targets]
    return [Fight(move=choice.move.id)]


@rule(Fight)
class Fighting(Rule[Fight]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[Fight]:
        return [fight for choice in hero_choices(now) for fight in ways_to_use(choice)]

    def refusal(self, now: Situation, command: Fight) -> str | None:
        choice = next((c for c in hero_choices(now) if c.move.id == command.move), None)
        if choice is None:
            return refusals.UNKNOWN_MOVE
        return choice.refusal if command in ways_to_use(choice) else refusals.BAD_TARGET

    def perform(self, game: Game, command: Fight) -> None:
        take_turn(game, battles.UseMove(command.move, command.target))


@rule(Flee)
class Fleeing(Rule[Flee]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[Flee]:
        return [Flee()]

    def refusal(self, now: Situation, command: Flee) -> str | None:
        return battles.flee_refusal(now.encounter.battle, now.hero.uid)

    def perform(self, game: Game, command: Flee) -> None:
        take_turn(game, battles.Flee())
