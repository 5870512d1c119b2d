"""The gimmicks, and how much of each a player has earned."""

from dataclasses import dataclass
from enum import StrEnum

from games.pokerpg.engine.dex.types import Type


class Gimmick(StrEnum):
    MEGA = "mega"
    TERA = "tera"
    GIGANTAMAX = "gigantamax"
    Z_MOVE = "zmove"


@dataclass(frozen=True, slots=True, kw_only=True)
class Earned:
    """Species are named by the id of their default form."""

    mega_species: tuple[str, ...] = ()
    tera_types: tuple[Type, ...] = ()
    gigantamax_species: tuple[str, ...] = ()
    #: An attack can become a Z-Move if it is listed, or if its type is.
    z_moves: tuple[str, ...] = ()
    z_types: tuple[Type, ...] = ()
    has_battle_bond: bool = False

    @property
    def has_any(self) -> bool:
        """Of those that have a button."""
        species = self.mega_species or self.gigantamax_species
        return bool(species or self.tera_types or self.z_moves or self.z_types)
