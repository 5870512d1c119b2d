"""Held items that restore HP."""

from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Residual


@item("leftovers")
class Leftovers(Item):
    @hook(order=Residual.RECOVERY)
    def end_of_turn(self) -> None:
        heal(self.holder, self.holder.share(16), self)
