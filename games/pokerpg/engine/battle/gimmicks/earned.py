"""The gimmicks, and how much of each a player has earned."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from games.pokerpg.engine.dex.types import Type

T = TypeVar("T")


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

    def joined(self, other: "Earned") -> "Earned":
        return Earned(
            mega_species=_union(self.mega_species, other.mega_species),
            tera_types=_union(self.tera_types, other.tera_types),
            gigantamax_species=_union(self.gigantamax_species, other.gigantamax_species),
            z_moves=_union(self.z_moves, other.z_moves),
            z_types=_union(self.z_types, other.z_types),
            has_battle_bond=self.has_battle_bond or other.has_battle_bond,
        )


def _union(first: tuple[T, ...], second: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))
