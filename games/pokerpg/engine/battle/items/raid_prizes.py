"""The held items that only the weekly bosses give. Showdown has none of them."""

from games.pokerpg.engine.battle.hooks.amounts import X0_5, X0_8, X0_75, X1_2, Amount
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import StatBoost
from games.pokerpg.engine.battle.items.recovery import ShellBell
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_X0_6 = 2458
_X1_15 = 4710
_WARDS = {
    "skyscale": {Type.FLYING: X0_75, Type.DRAGON: X0_75},
    "psychiccrystal": {Type.PSYCHIC: _X0_6},
    "icecrystal": {Type.ICE: X0_5},
}


@item(*_WARDS)
class Ward(Item):
    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        if hit.use.type and (factor := _WARDS[self.id].get(hit.use.type)):
            damage.times(factor)


@item("eternamaxcore")
class EternamaxCore(Item):
    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        if hit.use.type in (Type.DRAGON, Type.POISON):
            damage.times(X1_2)

    @hook(order=StatBoost.ITEM)
    def modify_defense(self, hit: Hit, defense: Amount) -> None:
        if hit.use.defense_stat is Stat.DEFENSE:
            defense.times(X0_8)


@item("spectralreins")
class SpectralReins(Item):
    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        speed.times(X1_2)


@item("crownemblem")
class CrownEmblem(Item):
    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        damage.times(_X1_15)


@item("moonfang")
class MoonFang(ShellBell):
    parts = 10
