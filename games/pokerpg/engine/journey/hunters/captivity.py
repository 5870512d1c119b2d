"""What becomes of those in a hunter's balls when the battle ends."""

from games.pokerpg.engine.journey.battles.fainting import end, lose_ally, lose_half_the_money
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.events import BeatHunter, CarriedOff, Freed, GotAway
from games.pokerpg.engine.journey.hunters.state import Hunter
from games.pokerpg.engine.journey.modes import Capture
from games.pokerpg.engine.views.journey import Result


def free_captives(game: Game, hunter: Hunter) -> None:
    game.emit(BeatHunter(hunter))
    for uid in hunter.captives:
        game.emit(Freed(hunter, uid))


def lose_captives(game: Game, hunter: Hunter) -> None:
    journey = game.journey
    for ally in journey.allies:
        if ally.uid in hunter.captives:
            lose_ally(game, ally, was_captured=True)
    if game.hero.uid not in hunter.captives:
        return
    game.emit(CarriedOff(hunter))
    if game.mode.capture is Capture.FINAL:
        journey.captor = hunter
        end(game, Result.LOST)
    else:
        journey.bag.clear()
        game.emit(GotAway(hunter, lose_half_the_money(game)))
