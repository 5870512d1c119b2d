"""Moves that take the user or the target off the field."""

from games.pokerpg.engine.battle.changes.presence import drive_out, step_out
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse


@move("uturn", "voltswitch", "flipturn")
class HitAndRun(MoveRule):
    def affect_user(self, use: MoveUse) -> None:
        step_out(use.user)


@move("roar", "whirlwind", "dragontail", "circlethrow")
class DrivesOut(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return drive_out(hit.target, hit.use)
