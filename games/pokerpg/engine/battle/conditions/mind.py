"""Confusion and flinching."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, GameRule, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Prevention
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.battle.turn.damage import base_damage
from games.pokerpg.engine.dex.stats import Stat

#: Whatever asks counts this as a move's damage, so Magic Guard does not stop it and Sturdy does.
SELF_HIT = GameRule("confused", Kind.MOVE)
_SELF_HIT_POWER = 40


@condition("confusion")
class Confusion(Volatile):
    actions_left: int = 0

    def start(self, cause: Cause) -> None:
        shortest, longest = chances.CONFUSION_LASTS
        self.actions_left = self.battle.luck.duration(
            2 if cause.id == "axekick" else shortest, longest
        )

    @hook(order=Prevention.CONFUSION)
    def prevents_move(self, use: MoveUse) -> bool:
        holder, luck = self.holder, self.battle.luck
        if not self.actions_left:
            end(self)
            return False
        self.actions_left -= 1
        self.announce("lingers", holder)
        if not luck.chance(chances.SELF_HIT_IN_CONFUSION):
            return False
        attack, defense = holder.stat(Stat.ATTACK), holder.stat(Stat.DEFENSE)
        damage = base_damage(holder.level, _SELF_HIT_POWER, attack, defense)
        self.announce("prevents_move", holder)
        hurt(holder, damage * luck.damage_roll() // 100, SELF_HIT, holder)
        return True


@condition("flinch")
class Flinch(Volatile):
    duration = 1

    @hook(order=Prevention.FLINCH)
    def prevents_move(self, use: MoveUse) -> bool:
        self.announce("prevents_move", self.holder)
        self.battle.hooks.tell(Effect.after_flinch, self.holder, None, self.holder)
        return True
