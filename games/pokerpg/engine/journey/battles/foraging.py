"""What Pickup and Ball Fetch bring back after a victory."""

from fractions import Fraction

from games.pokerpg.engine.items.finding import find_item
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.state import Stream

PICKUP_CHANCE = Fraction(1, 10)
BALL_FETCH_CHANCE = Fraction(1, 5)
LOST_BALL_PRICE = 100


def forage(game: Game) -> None:
    journey, loot = game.journey, game.dice(Stream.LOOT)
    for pokemon in journey.party:
        if pokemon.is_fainted:
            continue
        if pokemon.ability == "pickup" and loot.chance(PICKUP_CHANCE) and (item := find_item(game)):
            journey.stow(item)
            game.emit(events.PickedUp(pokemon.uid, item))
        elif pokemon.ability == "ballfetch" and loot.chance(BALL_FETCH_CHANCE):
            journey.earn(LOST_BALL_PRICE)
            game.emit(events.FetchedBall(pokemon.uid, LOST_BALL_PRICE))
