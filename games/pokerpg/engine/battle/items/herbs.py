"""Herbs, each good for one use."""

from games.pokerpg.engine.battle.changes.conditions import remove_volatile
from games.pokerpg.engine.battle.changes.holding import use_up_item
from games.pokerpg.engine.battle.changes.stages import set_stages
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Residual, When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse

_MENTAL_BINDS = ("attract", "taunt", "encore", "torment", "disable", "healblock")


@item("whiteherb")
class WhiteHerb(Item):
    def soothe(self, fighter: Fighter) -> None:
        set_stages(fighter, {stat: max(0, stage) for stat, stage in fighter.stages.items()}, self)

    def on_start(self) -> None:
        if min(self.holder.stages.values()) < 0 and use_up_item(self.holder):
            self.soothe(self.holder)

    @hook(Hears.ANYONE, When.LAST)
    def on_entry(self, fighter: Fighter) -> None:
        self.on_start()

    @hook(Hears.ANYONE)
    def after_move(self, use: MoveUse) -> None:
        self.on_start()

    @hook(order=Residual.FORM_CHANGE)
    def end_of_turn(self) -> None:
        self.on_start()


@item("mentalherb")
class MentalHerb(Item):
    def soothe(self, fighter: Fighter) -> None:
        for bind in _MENTAL_BINDS:
            remove_volatile(fighter, bind)

    def on_update(self) -> None:
        holder = self.holder
        if any(bind in holder.volatiles for bind in _MENTAL_BINDS) and use_up_item(holder):
            self.soothe(holder)


@item("powerherb")
class PowerHerb(Item):
    def skips_charge(self, use: MoveUse) -> bool:
        return use_up_item(self.holder)
