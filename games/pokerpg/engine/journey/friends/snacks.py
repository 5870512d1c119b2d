"""The snacks, and who likes which."""

from games.pokerpg.engine.dex.types import Type

LIKED_BY = {
    "sweetcharcoal": (Type.FIRE, Type.DRAGON, Type.FIGHTING),
    "driedfish": (Type.WATER, Type.ICE, Type.FLYING),
    "wildhoney": (Type.GRASS, Type.BUG, Type.FAIRY, Type.NORMAL),
    "mineralstone": (Type.ROCK, Type.GROUND, Type.STEEL),
    "oldbattery": (Type.ELECTRIC, Type.PSYCHIC),
    "darkmushroom": (Type.GHOST, Type.DARK, Type.POISON),
}
