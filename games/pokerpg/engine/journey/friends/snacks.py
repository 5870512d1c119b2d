"""The snacks, and who likes which."""

from collections.abc import Mapping

from games.pokerpg.engine.dex.species import Species
from games.pokerpg.engine.dex.types import Type

LIKED_BY = {
    "sweetcharcoal": (Type.FIRE, Type.DRAGON, Type.FIGHTING),
    "driedfish": (Type.WATER, Type.ICE, Type.FLYING),
    "wildhoney": (Type.GRASS, Type.BUG, Type.FAIRY, Type.NORMAL),
    "mineralstone": (Type.ROCK, Type.GROUND, Type.STEEL),
    "oldbattery": (Type.ELECTRIC, Type.PSYCHIC),
    "darkmushroom": (Type.GHOST, Type.DARK, Type.POISON),
}


def likes(species: Species, snack: str) -> bool:
    return any(type_ in LIKED_BY[snack] for type_ in species.types)


def liked_snacks(species: Species) -> list[str]:
    return [snack for snack in LIKED_BY if likes(species, snack)]


def best_snack(species: Species, bag: Mapping[str, int]) -> str | None:
    """Of those that it likes, the one that the bag has most of."""
    at_hand = [snack for snack in liked_snacks(species) if snack in bag]
    return max(at_hand, key=bag.__getitem__, default=None)
