"""Substitute."""

from games.pokerpg.engine.battle.changes.conditions import discard, end
from games.pokerpg.engine.battle.changes.health import DRAIN, heal, pay_hp, take_recoil
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.turn.damage import damage_of


@move("substitute")
class MakesSubstitute(MoveRule):
    def fails_on(self, hit: Hit) -> bool:
        user = hit.target
        return Substitute.id in user.volatiles or user.is_down_to(4) or user.max_hp == 1

    def on_hit(self, hit: Hit) -> None:
        pay_hp(hit.target, hit.target.share(4), hit.use)


@condition("substitute")
class Substitute(Volatile):
    hp: int = 0

    def start(self, cause: Cause) -> None:
        self.hp = self.holder.share(4)
        if bound := self.holder.volatiles.get("partiallytrapped"):
            discard(bound)

    @hook(order=When.LATE)
    def intercepts_strike(self, hit: Hit) -> bool:
        use = hit.use
        if hit.is_on_self or "bypasssub" in use.flags or use.infiltrates:
            return False
        damage = damage_of(hit) if use.is_attack else None
        if damage is None:
            hit.has_failed = True
        else:
            self._absorb(hit, min(damage, self.hp))
        return True

    def _absorb(self, hit: Hit, damage: int) -> None:
        use = hit.use
        self.hp -= damage
        self.announce("absorbs", self.holder)
        if not self.hp:
            end(self)
        take_recoil(use, damage)
        if use.drain and damage:
            # Unlike a drain from the Pokémon itself, this one rounds up.
            heal(hit.user, -(-damage * use.drain[0] // use.drain[1]), DRAIN, self.holder)
        use.rule.after_strike_intercepted(hit)
        self.battle.hooks.tell(Effect.after_strike_intercepted, self.holder, hit.user, hit)
