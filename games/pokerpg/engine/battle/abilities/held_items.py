"""Abilities about held items."""

from games.pokerpg.engine.battle.changes.holding import give_item, take_item
from games.pokerpg.engine.battle.hooks.amounts import X2, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Item
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse


@ability("frisk")
class Frisk(Ability):
    def on_start(self) -> None:
        for foe in self.holder.foes:
            if foe.item:
                self.announce("finds", self.holder, foe, foe.item)


@ability("unburden")
class Unburden(Ability):
    has_lost_item: bool = False

    def after_item_used(self, fighter: Fighter, item: Item) -> None:
        self.has_lost_item = True

    after_item_taken = after_item_used

    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        if self.has_lost_item and not fighter.item:
            speed.times(X2)


@ability("magician")
class Magician(Ability):
    def after_move_landed(self, use: MoveUse) -> None:
        thief = self.holder
        if thief.item or not thief.hp or not use.is_attack or use.id == "fling":
            return
        for victim in sorted((hit.target for hit in use.hits), key=lambda each: -each.speed):
            if loot := take_item(victim, self):
                self.announce("steals", thief, victim, loot.id)
                give_item(thief, loot.id)
                return
