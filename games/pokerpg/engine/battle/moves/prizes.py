"""Moves that add to the money that a victory pays."""

from games.pokerpg.engine.battle.changes.conditions import add_side_condition
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, SideCondition
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.battle import Role, Side
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse

COINS_PER_LEVEL = 5
#: So that dragging a fight out is no way to get rich.
MOST_HANDFULS = 3


def winnings(side: Side, prize: int) -> int:
    """What a victory worth `prize` pays this side."""
    if isinstance(coins := side.condition(Coins.id), Coins):
        prize += coins.amount
    return 2 * prize if side.condition(HappyHour.id) else prize


@condition("payday")
class Coins(SideCondition):
    handfuls: int = 0
    amount: int = 0

    @property
    def count(self) -> int:
        return self.handfuls

    def start(self, cause: Cause) -> None:
        self.restart(cause)

    def restart(self, cause: Cause) -> bool:
        if self.handfuls == MOST_HANDFULS or cause.actor is None:
            return False
        handful = COINS_PER_LEVEL * cause.actor.level
        self.handfuls += 1
        self.amount += handful
        self.announce("scatters", cause.actor, detail=handful)
        return True


@move("payday", "makeitrain")
class ScattersCoins(MoveRule):
    def affect_user(self, use: MoveUse) -> None:
        if use.user.side.role is Role.PLAYER:
            add_side_condition(use.user.side, Coins.id, use)


@condition("happyhour")
class HappyHour(SideCondition):
    pass


@move("happyhour")
class StartsHappyHour(MoveRule):
    def on_hit(self, hit: Hit) -> None:
        hit.use.announce("shows", hit.user)
        if hit.user.side.role is Role.PLAYER:
            add_side_condition(hit.user.side, HappyHour.id, hit.use)
