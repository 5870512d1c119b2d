"""Held items that change when their holder moves."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.hooks.amounts import X0_5, Amount
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse, Precedence
from games.pokerpg.engine.dex.types import Type


@item("quickclaw")
class QuickClaw(Item):
    @hook(order=When.LATE)
    def on_move_chosen(self, use: MoveUse) -> None:
        if not use.is_attack and self.holder.has_ability("myceliummight"):
            return
        if use.precedence <= Precedence.BY_SPEED and self.battle.luck.chance(chances.QUICK_CLAW):
            self.announce("hurries", self.holder)
            use.precedence = Precedence.FIRST_IN_BRACKET


@item("ironball")
class IronBall(Item):
    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        speed.times(X0_5)

    def grounds(self, fighter: Fighter) -> bool:
        return True

    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        """Ground is neutral against a Flying type that only the ball holds down."""
        holder = self.holder
        is_down_anyway = self.battle.condition("gravity") or any(
            each in holder.volatiles for each in ("ingrain", "smackdown")
        )
        if hit.use.type is Type.GROUND and Type.FLYING in holder.types and not is_down_anyway:
            return 0
        return doublings
