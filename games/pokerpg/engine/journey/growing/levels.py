"""Experience, levels, new moves and evolution, as they happen in a journey."""

from games.pokerpg.engine import growth
from games.pokerpg.engine.births import moves_learned
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.evolution import feats
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import offer_evolution, review_offers
from games.pokerpg.engine.journey.growing.learning import teach
from games.pokerpg.engine.pokemon import MAX_LEVEL, Pokemon


def gain_xp(game: Game, pokemon: Pokemon, amount: int) -> None:
    """Past the last level, experience piles up and counts for the score."""
    pokemon.xp += amount
    game.emit(events.GainedXp(pokemon.uid, amount))
    while pokemon.level < MAX_LEVEL and pokemon.xp >= (needed := game.xp_needed(pokemon)):
        pokemon.xp -= needed
        level_up(game, pokemon)


def level_up(game: Game, pokemon: Pokemon) -> None:
    before = pokemon.stats
    with pokemon.keeping_damage():
        pokemon.level += 1
    pokemon.bond = growth.bond_after_level(pokemon.bond)
    gains = Stats(*[new - old for new, old in zip(pokemon.stats, before, strict=True)])
    game.emit(events.LevelledUp(pokemon.uid, pokemon.level, gains))


def settle_growth(game: Game, pokemon: Pokemon, since_level: int) -> None:
    """What new levels bring once no battle is under way: moves, routes and evolution."""
    feats.drop_unfinished(pokemon)
    if pokemon.level == since_level:
        review_offers(game)
        return
    levels = range(since_level + 1, pokemon.level + 1)
    for move in moves_learned(pokemon.species, levels):
        teach(game, pokemon, move)
    if pokemon is game.hero and not game.mode.is_story:
        for route in game.region.routes:
            if route.unlock_level in levels and game.is_open(route):
                game.emit(events.RouteOpened(route.id))
    offer_evolution(game, pokemon)
