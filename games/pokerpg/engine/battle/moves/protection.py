"""Moves that keep attacks off the user for a turn."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile, discard, end
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Shield, When
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse

_WORST_ODDS = 729


@condition("stall")
class Stalling(Volatile):
    """Each protection in a row is a third as likely to work as the one before."""

    duration = 2
    one_in: int = 3

    def restart(self, cause: Cause) -> bool:
        self.one_in = min(self.one_in * 3, _WORST_ODDS)
        self.turns_left = self.duration
        return True

    def on_protection_broken(self, hit: Hit) -> None:
        if any(isinstance(each, Protection) for each in self.holder.volatiles.values()):
            discard(self)


@move("protect", "detect")
class Stalls(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        if not use.battle.queue:
            return True
        stalling = use.user.volatile(Stalling)
        if stalling and not use.battle.luck.chance(1, stalling.one_in):
            discard(stalling)
            return True
        return False

    def affect_user(self, use: MoveUse) -> None:
        add_volatile(use.user, Stalling, use)


class Protection(Volatile):
    duration = 1

    @hook(order=Shield.PROTECTION)
    def blocks_hit(self, hit: Hit) -> bool:
        if "protect" not in hit.use.flags:
            return False
        if self.battle.hooks.ask(Effect.pierces_protection, hit.user, hit.target, hit):
            return False
        hit.is_excused = True
        return True

    @hook(order=When.LATE)
    def on_protection_broken(self, hit: Hit) -> None:
        self.announce("broken", self.holder)
        end(self)


@condition("protect")
class Protect(Protection):
    pass
