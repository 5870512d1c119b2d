"""Walking and talking in the Saga."""

from collections.abc import Iterable

from games.pokerpg.engine.journey.commands import Interact, Reply, Walk
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration import saga as words
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.saga.play.host import world_of
from games.pokerpg.engine.saga.play.party import outlook
from games.pokerpg.engine.saga.story.model import Facing
from games.pokerpg.engine.saga.world.world import replies, walk_refusal, within_reach
from games.pokerpg.engine.views.journey import Phase


@rule(Walk)
class Walking(Rule[Walk]):
    def candidates(self, now: Situation) -> Iterable[Walk]:
        return [Walk(steps=way.value) for way in Facing] if now.journey.saga else []

    def refusal(self, now: Situation, command: Walk) -> str | None:
        if now.journey.saga is None:
            return words.ONLY_IN_THE_SAGA
        return walk_refusal(outlook(now), command.steps)

    def perform(self, game: Game, command: Walk) -> None:
        world_of(game).walk(command.steps)


@rule(Interact)
class Interacting(Rule[Interact]):
    def candidates(self, now: Situation) -> Iterable[Interact]:
        near = within_reach(outlook(now)) if now.journey.saga else {}
        return [Interact(target=target) for target in near]

    def refusal(self, now: Situation, command: Interact) -> str | None:
        if now.journey.saga is None:
            return words.ONLY_IN_THE_SAGA
        return None if command in self.candidates(now) else words.OUT_OF_REACH

    def perform(self, game: Game, command: Interact) -> None:
        world_of(game).interact(command.target)


@rule(Reply)
class Replying(Rule[Reply]):
    phases = (Phase.TALKING,)

    def candidates(self, now: Situation) -> Iterable[Reply]:
        return [Reply(answer=answer) for answer in replies(outlook(now))]

    def refusal(self, now: Situation, command: Reply) -> str | None:
        return None if command in self.candidates(now) else refusals.NOT_A_CHOICE

    def perform(self, game: Game, command: Reply) -> None:
        world_of(game).reply(command.answer)
