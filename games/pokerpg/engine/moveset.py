"""Which four moves are worth keeping, for those who choose by themselves: allies and the bot."""

from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import MAX_MOVES, Pokemon

#: A long route wears out a move with fewer PP than this.
ENOUGH_PP = 10


def move_to_forget(pokemon: Pokemon, new_move: str, *, keeps_a_trick: bool = False) -> str | None:
    """None where the new move is the one to leave out. A trick is a status move."""
    moves = [new_move, *(move.id for move in pokemon.moves)]

    def merit_without(left_out: str) -> tuple[bool, int]:
        kept = [move for move in moves if move != left_out]
        has_trick = any(MOVES[move].category is Category.STATUS for move in kept)
        return keeps_a_trick and has_trick, _worth(pokemon, kept)

    spare = max(moves, key=merit_without)
    return None if spare == new_move else spare


def _worth(pokemon: Pokemon, moves: list[str]) -> int:
    """Strong attacks of different types: a second one of a type counts for a quarter."""
    seen: list[Type] = []
    total = 0
    strengths = [(_strength(pokemon, move), MOVES[move].type) for move in moves]
    for strength, move_type in sorted(strengths, key=lambda each: -each[0]):
        total += strength // (4 if move_type in seen else 1)
        seen.append(move_type)
    return total


def _strength(pokemon: Pokemon, move_id: str) -> int:
    move, stats = MOVES[move_id], pokemon.stats
    stat = stats.attack if move.category is Category.PHYSICAL else stats.sp_attack
    stab = 3 if move.type in pokemon.species.types else 2
    stamina = ENOUGH_PP + min(move.pp, ENOUGH_PP)
    is_costly = move.recoil or move.self_destruct or move.flags & {"charge", "recharge"}
    return move.power * (move.accuracy or 100) * stat * stab * stamina * (2 if is_costly else 3)


def percent_gained(pokemon: Pokemon, new_moves: list[str]) -> dict[str, int]:
    """How much each would add to the moveset's worth, in the place of the most spare move."""
    known = [move.id for move in pokemon.moves]
    is_full = len(known) == MAX_MOVES
    rests = [[m for m in known if m != spare] for spare in known] if is_full else [known]
    before = max(1, _worth(pokemon, known))
    return {
        move: 100 * max(_worth(pokemon, [*rest, move]) for rest in rests) // before - 100
        for move in new_moves
    }
