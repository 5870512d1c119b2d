"""Berries, which their holder eats by itself."""

from games.pokerpg.engine.battle.changes.conditions import remove_volatile
from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.changes.holding import eat_berry
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.amounts import X0_5, Amount
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Affliction
from games.pokerpg.engine.dex.types import Type

RESIST_BERRIES = {
    "occaberry": Type.FIRE,
    "passhoberry": Type.WATER,
    "wacanberry": Type.ELECTRIC,
    "rindoberry": Type.GRASS,
    "yacheberry": Type.ICE,
    "chopleberry": Type.FIGHTING,
    "kebiaberry": Type.POISON,
    "shucaberry": Type.GROUND,
    "cobaberry": Type.FLYING,
    "payapaberry": Type.PSYCHIC,
    "tangaberry": Type.BUG,
    "chartiberry": Type.ROCK,
    "kasibberry": Type.GHOST,
    "habanberry": Type.DRAGON,
    "colburberry": Type.DARK,
    "babiriberry": Type.STEEL,
    "roseliberry": Type.FAIRY,
}


class Berry(Item):
    is_berry = True


class HealingBerry(Berry):
    def on_update(self) -> None:
        if self.holder.is_down_to(2) and "healblock" not in self.holder.volatiles:
            eat_berry(self.holder)


@item("oranberry")
class OranBerry(HealingBerry):
    def on_eaten(self, eater: Fighter) -> None:
        heal(eater, 10, self)


@item("sitrusberry")
class SitrusBerry(HealingBerry):
    def on_eaten(self, eater: Fighter) -> None:
        heal(eater, eater.share(4), self)


@item("lumberry")
class LumBerry(Berry):
    @hook(order=When.LATE)
    def after_status(self, affliction: Affliction) -> None:
        eat_berry(self.holder)

    def on_update(self) -> None:
        if self.holder.status or self.holder.is_confused:
            eat_berry(self.holder)

    def on_eaten(self, eater: Fighter) -> None:
        cure(eater, self)
        remove_volatile(eater, "confusion")


@item(*RESIST_BERRIES)
class ResistBerry(Berry):
    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        use = hit.use
        if use.type is not RESIST_BERRIES[self.id] or hit.effectiveness <= 0:
            return
        passes_substitute = use.infiltrates or "bypasssub" in use.flags
        if "substitute" in self.holder.volatiles and not passes_substitute:
            return
        if eat_berry(self.holder):
            self.announce("weakens", self.holder)
            damage.times(X0_5)
