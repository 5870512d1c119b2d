"""Brings a Pokémon into the world."""

from fractions import Fraction

from games.pokerpg.engine import odds
from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.dex.species import Species
from games.pokerpg.engine.dex.stats import NATURES, Stat, Stats
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import (
    MAX_IV,
    MAX_MOVES,
    PERFECT_IVS,
    Gender,
    KnownMove,
    Might,
    Pokemon,
)

ORDINARY_MIGHT = Might()
ALPHA_MIGHT = Might(hp=200, others=130)


def new_pokemon(uid: int, species: Species, level: int, dice: Dice) -> Pokemon:
    pokemon = Pokemon(
        uid=uid,
        species_id=species.id,
        level=level,
        nature=dice.pick(list(NATURES)),
        ability=dice.pick(species.abilities),
        gender=_gender(species, dice),
        ivs=Stats(*[dice.between(0, MAX_IV) for _ in Stat]),
        is_shiny=dice.chance(odds.SHINY),
        moves=[fresh_move(move) for move in natural_moves(species, level)],
        hp=0,
    )
    pokemon.restore()
    return pokemon


def perfect(pokemon: Pokemon, might: Might = ORDINARY_MIGHT) -> None:
    pokemon.ivs = PERFECT_IVS
    pokemon.might = might
    pokemon.restore()


def fresh_move(move_id: str) -> KnownMove:
    pp = MOVES[move_id].pp
    return KnownMove(move_id, pp, pp)


def moves_learned(species: Species, levels: range) -> list[str]:
    """The moves that these levels bring, in order. Level 0 stands for evolving."""
    moves = (move for level, move in species.learnset.by_level if level in levels)
    return list(dict.fromkeys(moves))


def natural_moves(species: Species, level: int) -> list[str]:
    """Its latest moves, with at least two attacks wherever the learnset allows."""
    newest_first = moves_learned(species, range(level + 1))[::-1]
    attacks = [move for move in newest_first if MOVES[move].category is not Category.STATUS]
    kept = list(dict.fromkeys([*attacks[:2], *newest_first]))[:MAX_MOVES]
    return [move for move in reversed(newest_first) if move in kept]


def _gender(species: Species, dice: Dice) -> Gender:
    if species.female_eighths is None:
        return Gender.NONE
    return Gender.FEMALE if dice.chance(Fraction(species.female_eighths, 8)) else Gender.MALE
