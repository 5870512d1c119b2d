"""Held items that strengthen the moves of one type."""

from games.pokerpg.engine.battle.hooks.amounts import X1_2, Amount
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Cause, Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Power
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.types import Type

PLATES = {
    "flameplate": Type.FIRE,
    "splashplate": Type.WATER,
    "zapplate": Type.ELECTRIC,
    "meadowplate": Type.GRASS,
    "icicleplate": Type.ICE,
    "fistplate": Type.FIGHTING,
    "toxicplate": Type.POISON,
    "earthplate": Type.GROUND,
    "skyplate": Type.FLYING,
    "mindplate": Type.PSYCHIC,
    "insectplate": Type.BUG,
    "stoneplate": Type.ROCK,
    "spookyplate": Type.GHOST,
    "dracoplate": Type.DRAGON,
    "dreadplate": Type.DARK,
    "ironplate": Type.STEEL,
    "pixieplate": Type.FAIRY,
}
_BOOSTED = {"silkscarf": Type.NORMAL, "metalcoat": Type.STEEL, **PLATES}


@item("silkscarf", "metalcoat")
class TypeBooster(Item):
    @hook(order=Power.TYPE_ITEM)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.type is _BOOSTED[self.id]:
            power.times(X1_2)


class Plate(TypeBooster):
    def keeps_item(self, fighter: Fighter, cause: Cause) -> bool:
        return any(
            each and each.pokemon.species.base == "arceus" for each in (fighter, cause.actor)
        )


for _id, _type in PLATES.items():
    item(_id)(type(_id, (Plate,), {"plate_type": _type}))
