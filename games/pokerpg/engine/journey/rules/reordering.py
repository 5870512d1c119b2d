"""Reordering a Pokémon's moves, which takes no turn. The Arena and rooms do it too."""

from collections.abc import Iterable

from games.pokerpg.engine.battle.api import Fighter, move_choices
from games.pokerpg.engine.journey.commands import SwapMoves
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.rules.outfitting import AT_LEISURE, absence
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import item_words
from games.pokerpg.engine.pokemon import MAX_MOVES, Pokemon
from games.pokerpg.engine.views.journey import Phase


def swaps_of(pokemon: Pokemon) -> list[SwapMoves]:
    return [SwapMoves(target=pokemon.uid, position=n) for n in range(len(pokemon.moves) - 1)]


def swaps_among_choices(fighter: Fighter) -> list[SwapMoves]:
    """For a screen that lists what it may use this turn: none while that is not its own list."""
    has_all = len(move_choices(fighter.battle, fighter.uid)) == len(fighter.pokemon.moves)
    return swaps_of(fighter.pokemon) if has_all and not fighter.is_transformed else []


def swap_moves(pokemon: Pokemon, fighter: Fighter | None, position: int) -> None:
    pair = slice(position, position + 2)
    pokemon.moves[pair] = pokemon.moves[pair][::-1]
    if fighter and fighter.copied_moves and not fighter.is_transformed:
        # A mimicked move stands in by position, so it travels with the move that it covers.
        fighter.copied_moves += [None] * (MAX_MOVES - len(fighter.copied_moves))
        fighter.copied_moves[pair] = fighter.copied_moves[pair][::-1]


@rule(SwapMoves)
class SwappingMoves(Rule[SwapMoves]):
    phases = (*AT_LEISURE, Phase.BATTLE)

    def candidates(self, now: Situation) -> Iterable[SwapMoves]:
        return [swap for pokemon in now.journey.party for swap in swaps_of(pokemon)]

    def refusal(self, now: Situation, command: SwapMoves) -> str | None:
        if reason := absence(now, command.target):
            return reason
        has_both = 0 <= command.position < len(now.journey.member(command.target).moves) - 1
        return None if has_both else item_words.NO_SUCH_MOVE_SLOT

    def perform(self, game: Game, command: SwapMoves) -> None:
        pokemon = game.journey.member(command.target)
        swap_moves(pokemon, game.fighter(pokemon), command.position)
