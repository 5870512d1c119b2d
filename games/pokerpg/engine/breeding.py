"""Who can have an egg with whom, and what is inside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from games.pokerpg.engine import odds
from games.pokerpg.engine.births import fresh_move, new_pokemon
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES, Rarity, Species
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.growth import NEWCOMER_BOND
from games.pokerpg.engine.pokemon import MAX_MOVES, Gender, Pokemon

HATCHLING_LEVEL = 5
INHERITED_IVS = 3
INHERITED_IVS_WITH_KNOT = 5
EVERSTONE = "everstone"
DESTINY_KNOT = "destinyknot"

_DITTO = "ditto"
_NO_EGGS = "undiscovered"
#: Species whose two sexes the dex counts apart.
_TWINS = (("nidoranf", "nidoranm"), ("illumise", "volbeat"))


@dataclass(frozen=True, slots=True)
class Couple:
    #: The one whose species the egg takes: the mother, or whoever is with a Ditto.
    bearer: Pokemon
    partner: Pokemon


class Obstacle(Enum):
    """Why no two in a hideout make a couple."""

    TOO_FEW = auto()
    BARREN = auto()
    NEEDS_DITTO = auto()
    ONLY_DITTOS = auto()
    SAME_GENDER = auto()
    NO_SHARED_GROUP = auto()


def couples(residents: Sequence[Pokemon]) -> list[Couple]:
    pairs = combinations(filter(can_breed, residents), 2)
    return [couple for one, other in pairs if (couple := _couple(one, other))]


def obstacle(residents: Sequence[Pokemon]) -> Obstacle:
    """For a hideout that has no couple."""
    if len(residents) < 2:
        return Obstacle.TOO_FEW
    fertile = list(filter(can_breed, residents))
    if len(fertile) < 2:
        return Obstacle.BARREN
    if all(map(_is_ditto, fertile)):
        return Obstacle.ONLY_DITTOS
    genders = [pokemon.gender for pokemon in fertile if pokemon.gender is not Gender.NONE]
    if len(genders) < 2:
        return Obstacle.NEEDS_DITTO
    return Obstacle.SAME_GENDER if len(set(genders)) == 1 else Obstacle.NO_SHARED_GROUP


def can_breed(pokemon: Pokemon) -> bool:
    species = pokemon.species
    return _NO_EGGS not in species.egg_groups and species.rarity is Rarity.ORDINARY


def conceive(uid: int, couple: Couple, dice: Dice) -> Pokemon:
    parents = (couple.bearer, couple.partner)
    baby = hatchling(uid, _first_stage(couple.bearer.species, dice), dice)
    baby.ivs = _inherit_ivs(baby.ivs, parents, dice)
    if natures := [parent.nature for parent in parents if parent.item == EVERSTONE]:
        baby.nature = dice.pick(natures)
    _inherit_moves(baby, couple, dice)
    baby.restore()
    return baby


def hatchling(uid: int, species: Species, dice: Dice) -> Pokemon:
    baby = new_pokemon(uid, species, HATCHLING_LEVEL, dice)
    baby.bond = NEWCOMER_BOND
    return baby


def _is_ditto(pokemon: Pokemon) -> bool:
    return pokemon.species_id == _DITTO


def _couple(one: Pokemon, other: Pokemon) -> Couple | None:
    if _is_ditto(one) != _is_ditto(other):
        return Couple(other, one) if _is_ditto(one) else Couple(one, other)
    if {one.gender, other.gender} != {Gender.FEMALE, Gender.MALE}:
        return None
    if not any(group in other.species.egg_groups for group in one.species.egg_groups):
        return None
    return Couple(one, other) if one.gender is Gender.FEMALE else Couple(other, one)


def _first_stage(species: Species, dice: Dice) -> Species:
    first = species.lineage[0]
    twins = next((pair for pair in _TWINS if first.id in pair), None)
    return SPECIES[dice.pick(twins)] if twins else first


def _inherit_ivs(own: Stats, parents: tuple[Pokemon, Pokemon], dice: Dice) -> Stats:
    """The dice choose which stats; each takes the better parent's value."""
    has_knot = any(parent.item == DESTINY_KNOT for parent in parents)
    ivs, open_stats = list(own), list(range(len(own)))
    for _ in range(INHERITED_IVS_WITH_KNOT if has_knot else INHERITED_IVS):
        stat = open_stats.pop(dice.below(len(open_stats)))
        ivs[stat] = max(parent.ivs[stat] for parent in parents)
    return Stats(*ivs)


def _inherit_moves(baby: Pokemon, couple: Couple, dice: Dice) -> None:
    learnset = baby.species.learnset
    egg_moves = [move for move in learnset.egg if not baby.knows(move)]
    handed_down = [m for m in egg_moves if couple.bearer.knows(m) or couple.partner.knows(m)]
    gifts = []
    if handed_down or (egg_moves and dice.chance(odds.EGG_MOVE)):
        gifts.append(dice.pick(handed_down or egg_moves))

    # A Ditto has nothing to teach, so the other parent does it.
    teacher = couple.bearer if _is_ditto(couple.partner) else couple.partner
    lessons = [m.id for m in teacher.moves if not baby.knows(m.id) and m.id not in gifts]
    suited = {*learnset.taught, *learnset.egg, *(move for _, move in learnset.by_level)}
    if lessons:
        gifts.append(dice.pick([move for move in lessons if move in suited] or lessons))

    attacks_first = sorted(baby.moves, key=lambda move: not MOVES[move.id].power)
    baby.moves = attacks_first[: MAX_MOVES - len(gifts)] + [fresh_move(move) for move in gifts]
