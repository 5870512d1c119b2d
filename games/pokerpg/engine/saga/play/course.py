"""Keeps the story going after each entry of a journey's log."""

from games.pokerpg.engine.battle.api import Outcome
from games.pokerpg.engine.journey.battles.fainting import end
from games.pokerpg.engine.journey.events import JourneyEvent, LeftBattle, SurvivedFaint
from games.pokerpg.engine.journey.friends.callings import fix_callings
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.saga.play.fights import meet_in_the_story, roll_ahead
from games.pokerpg.engine.saga.play.host import world_of
from games.pokerpg.engine.saga.story.script import Combat
from games.pokerpg.engine.saga.world.progress import Pause
from games.pokerpg.engine.saga.world.world import Bout, World
from games.pokerpg.engine.views.journey import Result


def settle_saga(game: Game) -> None:
    """The story waits for battles, questions and the shop."""
    journey = game.journey
    if journey.saga is None:
        return
    world, heard = world_of(game), 0
    while not journey.result and not journey.encounter:
        news = [event for event in game.events[heard:] if isinstance(event, JourneyEvent)]
        heard = len(game.events)
        if bout := _bout_in(news):
            world.progress.may_lose = False
            world.end_fight(bout)
        if journey.questions or journey.is_shopping or not _carry_on(game, world):
            break
    fix_callings(journey)
    roll_ahead(game)


def _carry_on(game: Game, world: World) -> bool:
    """Whether it started a battle, which may be over as soon as it opens."""
    progress = world.progress
    if progress.talk and progress.talk.pause is Pause.SHOP:
        world.leave_shop()
    world.carry_on()
    pause = progress.talk.pause if progress.talk else Pause.NOTHING
    game.journey.is_shopping = pause is Pause.SHOP
    if progress.ending:
        end(game, Result.WON)
    elif pause is Pause.FIGHT and not game.journey.questions:
        combat = world.step
        assert isinstance(combat, Combat)
        progress.may_lose = combat.lost is not None
        meet_in_the_story(game, combat.foes)
        return True
    return False


def _bout_in(news: list[JourneyEvent]) -> Bout | None:
    left = next((event for event in news if isinstance(event, LeftBattle)), None)
    if left is None:
        return None
    if any(isinstance(event, SurvivedFaint) for event in news):
        return Bout.LOST
    return Bout.WON if left.outcome in (Outcome.WON, Outcome.FOE_LEFT) else Bout.FLED
