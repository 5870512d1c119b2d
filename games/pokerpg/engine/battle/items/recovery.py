"""Held items that restore HP."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.health import heal, hurt
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Residual, When
from games.pokerpg.engine.battle.state.fighter import Exit
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.dex.types import Type


@item("leftovers")
class Leftovers(Item):
    @hook(order=Residual.RECOVERY)
    def end_of_turn(self) -> None:
        heal(self.holder, self.holder.share(16), self)


@item("blacksludge")
class BlackSludge(Leftovers):
    def end_of_turn(self) -> None:
        if Type.POISON in self.holder.types:
            super().end_of_turn()
        else:
            hurt(self.holder, self.holder.share(8), self)


@item("shellbell")
class ShellBell(Item):
    parts: ClassVar[int] = 8

    @hook(order=When.LATE)
    def after_move_landed(self, use: MoveUse) -> None:
        if use.total_damage and self.holder.leaving is not Exit.DRIVEN_OUT:
            heal(self.holder, use.total_damage // self.parts, self)
