"""Berries, which their holder eats by itself."""

from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.changes.holding import eat_berry
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.state.fighter import Fighter


@item("sitrusberry")
class SitrusBerry(Item):
    is_berry = True

    def on_update(self) -> None:
        if self.holder.is_down_to(2):
            eat_berry(self.holder)

    def on_eaten(self, eater: Fighter) -> None:
        heal(eater, eater.share(4), self)
