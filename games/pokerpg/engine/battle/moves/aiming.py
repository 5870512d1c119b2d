"""Moves that sharpen the user's aim, or that have an aim of their own."""

from games.pokerpg.engine.battle.hooks.amounts import Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.types import Type


@condition("focusenergy")
class Focused(Volatile):
    def can_start(self, cause: Cause) -> bool:
        return "dragoncheer" not in self.holder.volatiles

    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        stage.value += 2


@move("toxic")
class Toxic(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.never_misses = Type.POISON in use.user.types
