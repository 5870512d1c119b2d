"""The six stats, and the natures that tilt them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.pokerpg.engine.dex.tables import Table


class Stat(StrEnum):
    HP = "hp"
    ATTACK = "atk"
    DEFENSE = "def"
    SP_ATTACK = "spa"
    SP_DEFENSE = "spd"
    SPEED = "spe"


class Stats(NamedTuple):
    """One number per stat, in the order of `Stat`."""

    hp: int = 0
    attack: int = 0
    defense: int = 0
    sp_attack: int = 0
    sp_defense: int = 0
    speed: int = 0


@dataclass(frozen=True, slots=True)
class Nature:
    raises: Stat | None
    lowers: Stat | None

    def percent(self, stat: Stat) -> int:
        return 110 if stat is self.raises else 90 if stat is self.lowers else 100


NATURES = Table("natures", Nature)
