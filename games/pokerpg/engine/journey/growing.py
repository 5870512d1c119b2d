"""Experience, levels, new moves and evolution, as they happen in a journey."""

from games.pokerpg.engine import growth
from games.pokerpg.engine.births import fresh_move, moves_learned
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.evolution import Surroundings, evolve, ready_evolutions
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.questions import EvolveIntoWhat, ForgetWhichMove
from games.pokerpg.engine.pokemon import MAX_LEVEL, MAX_MOVES, Pokemon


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
    if pokemon.level == since_level:
        return
    levels = range(since_level + 1, pokemon.level + 1)
    for move in moves_learned(pokemon.species, levels):
        teach(game, pokemon, move)
    if pokemon is game.hero:
        for route in game.region.routes:
            if route.unlock_level in levels and game.is_open(route):
                game.emit(events.RouteOpened(route.id))
    around = Surroundings(game.region.id, game.journey.moment.time_of_day)
    if options := ready_evolutions(pokemon, around):
        game.journey.questions.append(EvolveIntoWhat(uid=pokemon.uid, options=options))


def teach(game: Game, pokemon: Pokemon, move: str) -> None:
    question = ForgetWhichMove(uid=pokemon.uid, new_move=move)
    if pokemon.knows(move) or question in game.journey.questions:
        return
    if len(pokemon.moves) < MAX_MOVES:
        pokemon.moves.append(fresh_move(move))
        game.emit(events.LearnedMove(pokemon.uid, move))
    else:
        game.journey.questions.append(question)


def become(game: Game, pokemon: Pokemon, species_id: str) -> None:
    before = pokemon.species_id
    evolve(pokemon, SPECIES[species_id])
    game.journey.tally.evolutions += 1
    game.emit(events.Evolved(pokemon.uid, before, species_id))
    for level in (0, pokemon.level):
        for move in moves_learned(pokemon.species, range(level, level + 1)):
            teach(game, pokemon, move)
