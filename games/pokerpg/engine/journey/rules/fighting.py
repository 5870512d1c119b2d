"""Using a move, fleeing, retreating, and watching from the side."""

from collections.abc import Iterable

from games.pokerpg.engine.battle import api as battles
from games.pokerpg.engine.battle.api import Fighter, MoveChoice
from games.pokerpg.engine.journey.battles.encounters import absence_refusal, play_round, take_turn
from games.pokerpg.engine.journey.commands import Fight, Flee, Retreat, Watch
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.views.journey import Phase


def hero_choices(now: Situation) -> list[MoveChoice]:
    if absence_refusal(now, now.hero):
        return []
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
            return absence_refusal(now, now.hero) or refusals.UNKNOWN_MOVE
        return choice.refusal if command in ways_to_use(choice) else refusals.BAD_TARGET

    def perform(self, game: Game, command: Fight) -> None:
        take_turn(game, battles.UseMove(command.move, command.target))


@rule(Flee)
class Fleeing(Rule[Flee]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[Flee]:
        return [Flee()]

    def refusal(self, now: Situation, command: Flee) -> str | None:
        if now.hero.uid in now.encounter.captives:
            return absence_refusal(now, now.hero)
        return battles.flee_refusal(now.encounter.battle, _runner(now).uid)

    def perform(self, game: Game, command: Flee) -> None:
        take_turn(game, battles.Flee(), by=_runner(game))


def _runner(now: Situation) -> Fighter:
    """A player who was forced out of the fight calls the fastest ally away."""
    battle = now.encounter.battle
    leader = battle.fighter(now.leader.uid)
    return leader if leader.is_standing else max(battle.ours.standing, key=lambda ally: ally.speed)


@rule(Retreat)
class Retreating(Rule[Retreat]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[Retreat]:
        return [Retreat()]

    def refusal(self, now: Situation, command: Retreat) -> str | None:
        battle, uid = now.encounter.battle, now.hero.uid
        if reason := absence_refusal(now, now.hero):
            return reason
        return battles.exit_refusal(battle, uid) if battle.fighter(uid).allies else refusals.ALONE

    def perform(self, game: Game, command: Retreat) -> None:
        take_turn(game, battles.Intervene(lambda turn: turn.step_out(game.hero.uid)))


@rule(Watch)
class Watching(Rule[Watch]):
    phases = (Phase.BATTLE,)

    def candidates(self, now: Situation) -> Iterable[Watch]:
        return [Watch()]

    def refusal(self, now: Situation, command: Watch) -> str | None:
        return None if absence_refusal(now, now.hero) else refusals.YOUR_TURN

    def perform(self, game: Game, command: Watch) -> None:
        play_round(game)
