"""The eighteen types and how they match up."""

from enum import StrEnum
from fractions import Fraction
from functools import cache

from games.pokerpg.engine.dex.tables import Table


class Type(StrEnum):
    NORMAL = "normal"
    FIRE = "fire"
    WATER = "water"
    ELECTRIC = "electric"
    GRASS = "grass"
    ICE = "ice"
    FIGHTING = "fighting"
    POISON = "poison"
    GROUND = "ground"
    FLYING = "flying"
    PSYCHIC = "psychic"
    BUG = "bug"
    ROCK = "rock"
    GHOST = "ghost"
    DRAGON = "dragon"
    DARK = "dark"
    STEEL = "steel"
    FAIRY = "fairy"


#: Attacking type → defending type → multiplier in halves (0, 1 or 4). Absent means 2.
CHART: Table[dict[Type, int]] = Table("types", dict[Type, int])


@cache
def effectiveness(attack: Type, defence: tuple[Type, ...]) -> Fraction:
    """The chart's multiplier alone, before any ability or item."""
    row = CHART[attack]
    multiplier = Fraction(1)
    for defending in defence:
        multiplier *= Fraction(row.get(defending, 2), 2)
    return multiplier
