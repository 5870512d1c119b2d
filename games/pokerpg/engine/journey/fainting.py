"""What it costs to faint, and how a journey ends."""

from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.modes import FREE_FAINTS, Fainting
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.views.journey import Result

#: The cheaper one goes first.
REVIVES = ("revive", "maxrevive")


def free_faints_left(now: Situation) -> int:
    return max(0, FREE_FAINTS - now.journey.tally.faints)


def suffer_faint(game: Game) -> None:
    """The player wakes up rested with half the money, unless the mode ends the journey here."""
    journey = game.journey
    needs_revive = game.mode.fainting is Fainting.COUNTED and not free_faints_left(game)
    revive = next((item for item in REVIVES if item in journey.bag), None) if needs_revive else None
    journey.tally.faints += 1
    if game.mode.fainting is Fainting.FINAL or (needs_revive and revive is None):
        end(game, Result.LOST)
        return
    if revive:
        journey.use_up(revive)
    lost = journey.money // 2
    journey.money -= lost
    for pokemon in journey.party:
        pokemon.restore()
    game.emit(events.SurvivedFaint(lost, revive))


def end(game: Game, result: Result) -> None:
    game.journey.result = result
    game.journey.questions.clear()
    game.journey.is_shopping = False
    game.emit(events.Ended(result))
