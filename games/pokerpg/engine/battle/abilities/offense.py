"""Abilities that make the holder's attacks hit harder, or reach further."""

from games.pokerpg.engine.battle.hooks.amounts import X1_2, X1_3, X1_5, X2, X2_25, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Order, Power, StatBoost, When
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import StageChange
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type


def pinch_boost(ability_id: str, boosted: Type) -> None:
    @ability(ability_id)
    class PinchBoost(Ability):
        @hook(order=StatBoost.ABILITY)
        def modify_attack(self, hit: Hit, attack: Amount) -> None:
            if hit.use.type is boosted and self.holder.is_down_to(3):
                attack.times(X1_5)


def flag_boost(ability_id: str, flag: str, factor: int, order: Order) -> None:
    @ability(ability_id)
    class FlagBoost(Ability):
        @hook(order=order)
        def modify_power(self, hit: Hit, power: Amount) -> None:
            if flag in hit.use.flags:
                power.times(factor)


pinch_boost("overgrow", Type.GRASS)
pinch_boost("blaze", Type.FIRE)
pinch_boost("torrent", Type.WATER)
pinch_boost("swarm", Type.BUG)
flag_boost("ironfist", "punch", X1_2, Power.FIFTH_MORE)
flag_boost("sharpness", "slicing", X1_5, Power.HALF_MORE)


@ability("reckless")
class Reckless(Ability):
    @hook(order=Power.FIFTH_MORE)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.recoil or hit.use.move.has_crash_damage:
            power.times(X1_2)


@ability("sheerforce")
class SheerForce(Ability):
    def modify_move(self, use: MoveUse) -> None:
        if use.secondaries:
            use.secondaries, use.on_user = (), None
            use.skips_aftermath = True
            use.marks += (self.id,)

    @hook(order=Power.THIRD_MORE)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if self.id in hit.use.marks or hit.use.move.counts_for_sheer_force:
            power.times(X1_3)


@ability("adaptability")
class Adaptability(Ability):
    def modify_stab(self, hit: Hit, stab: Amount) -> None:
        if hit.use.type in self.holder.types:
            stab.value = X2_25 if stab.value == X2 else X2


@ability("sniper")
class Sniper(Ability):
    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        if hit.is_critical:
            damage.times(X1_5)


@ability("longreach")
class LongReach(Ability):
    def modify_move(self, use: MoveUse) -> None:
        use.flags -= {"contact"}


@ability("scrappy")
class Scrappy(Ability):
    @hook(order=When.LAST)
    def modify_move(self, use: MoveUse) -> None:
        if use.type in (Type.NORMAL, Type.FIGHTING):
            use.ignores_immunity = True

    def guard_stages(self, change: StageChange) -> None:
        if change.cause.id == "intimidate" and change.stages.pop(Stat.ATTACK, 0):
            self.announce("guard_stages", self.holder)


@ability("moldbreaker", "teravolt", "turboblaze")
class MoldBreaker(Ability):
    def on_start(self) -> None:
        self.announce("arrives", self.holder)

    def modify_move(self, use: MoveUse) -> None:
        use.ignores_ability = True
