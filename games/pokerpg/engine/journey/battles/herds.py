"""Wild Pokémon as they turn up: alone or in a herd, and now and then holding something."""

from collections.abc import Callable
from fractions import Fraction

from games.pokerpg.engine import odds
from games.pokerpg.engine.births import perfect
from games.pokerpg.engine.career.badges import Boon
from games.pokerpg.engine.journey.battles.encounters import meet, spawn
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.state import EncounterKind, Stream
from games.pokerpg.engine.pokemon import Pokemon


def meet_wilds(game: Game, draw_species: Callable[[], str]) -> None:
    dice = game.dice(Stream.EXPLORING)
    is_herd = dice.chance(Fraction(game.route.herd_percent, 100))
    count = dice.between(*odds.HERD_SIZE) if is_herd else 1
    wilds = [spawn_wild(game, draw_species()) for _ in range(count)]
    meet(game, EncounterKind.WILD, wilds, at_once=count)


def spawn_wild(game: Game, species: str) -> Pokemon:
    route, loot = game.route, game.dice(Stream.LOOT)
    level = game.dice(Stream.EXPLORING).between(route.min_level, route.max_level)
    wild = spawn(game, species, level)
    if game.has_boon(Boon.PERFECT_WILDS):
        perfect(wild)
    if loot.chance(odds.WILD_HOLDS_ITEM):
        item = loot.pick(loot.weighted(odds.WILD_HELD_ITEMS))
        wild.item = item if game.is_in_circulation(item) else None
    return wild
