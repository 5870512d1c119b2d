"""Moves whose cost to the user is not a share of the damage."""

from games.pokerpg.engine.battle.changes.health import RECOIL, pay_hp
from games.pokerpg.engine.battle.hooks.amounts import rounded_share
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.move_use import MoveUse


@move("struggle")
class Struggle(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.type = None

    def after_strikes(self, use: MoveUse) -> None:
        pay_hp(use.user, rounded_share(use.user.max_hp, (1, 4)), RECOIL)
