"""The move that a boss announces, charges, and lets loose on everyone unless it is interrupted."""

from dataclasses import replace

from games.pokerpg.engine.battle.bosses.armour import Phases, expose
from games.pokerpg.engine.battle.bosses.bearing import Bearing
from games.pokerpg.engine.battle.bosses.body import Mechanic
from games.pokerpg.engine.battle.hooks.amounts import X0_5, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Prevention, When
from games.pokerpg.engine.battle.moves.two_turn import Recharging
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse, Precedence
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.bosses.boss import (
    CHARGES_EVERY,
    CHARGES_EVERY_AT_LAST,
    INTERRUPTION_PERCENT,
    LAST_PHASE,
)
from games.pokerpg.engine.dex.moves import MOVES, Target

_DATA_ALONE = MoveRule()


@condition("bosscharge")
class Charge(Mechanic):
    #: Since it last charged.
    actions: int = 0
    is_charged: bool = False
    damage_taken: int = 0
    #: Interrupted, it loses the action in which it would have let loose.
    is_staggered: bool = False
    is_shielded: bool = False

    @property
    def period(self) -> int:
        phases = self.holder.volatile(Phases)
        return CHARGES_EVERY_AT_LAST if phases and phases.phase == LAST_PHASE else CHARGES_EVERY

    @property
    def limit(self) -> int:
        return max(1, self.holder.max_hp * INTERRUPTION_PERCENT // 100)

    def interrupt(self) -> None:
        self.is_charged, self.is_staggered = False, True
        self.announce("interrupted", self.holder, detail=self.boss.charged_move)
        expose(self.holder)

    def locked_move(self, fighter: Fighter) -> str | None:
        return self.boss.charged_move if self.is_charged else None

    def on_move_chosen(self, use: MoveUse) -> None:
        # However slow they are, its foes get a whole turn in which to answer the warning.
        if self.is_charged:
            use.precedence = Precedence.POSTPONED

    @hook(order=Prevention.BOOKKEEPING)
    def prevents_move(self, use: MoveUse) -> bool:
        if use.caller:
            return False
        self.actions += 1
        if self.is_staggered:
            self.is_staggered = False
            self.announce("staggers", self.holder)
            return True
        if self.is_charged or self.actions < self.period or self.holder.volatile(Recharging):
            return False
        self.is_charged, self.actions, self.damage_taken = True, 0, 0
        self.announce("charges", self.holder, detail=self.boss.charged_move)
        return True

    def modify_move(self, use: MoveUse) -> None:
        if self.is_charged and use.id == self.boss.charged_move and not use.caller:
            move = MOVES[use.id]
            unleashed = replace(
                move,
                power=self.boss.charged_power,
                accuracy=None,
                target=Target.ALL_FOES,
                on_user=move.on_user if "recharge" in move.flags else None,
            )
            use.empower(unleashed, _DATA_ALONE)
            use.never_misses = True

    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        if self.is_shielded and hit.use.is_empowered:
            damage.times(X0_5)

    def after_move(self, use: MoveUse) -> None:
        if use.is_empowered:
            self.is_charged = self.is_shielded = False
            if self.boss.is_exposed_after_release:
                expose(self.holder, actions=1)

    def after_hp_lost(self, harm: HpChange) -> None:
        use = self.battle.active_move
        # What it takes from striking, such as a Rocky Helmet's spikes, comes too late.
        if self.is_charged and not (use and use.user is self.holder):
            self.damage_taken += harm.amount

    @hook(order=When.LATE)
    def on_update(self) -> None:
        if self.holder.hp and self.is_charged and self.damage_taken >= self.limit:
            self.interrupt()

    def show(self, bearing: Bearing) -> None:
        bearing.charged_move = self.boss.charged_move
        bearing.is_staggered, bearing.is_shielded = self.is_staggered, self.is_shielded
        if self.is_charged:
            bearing.charge_damage, bearing.charge_limit = self.damage_taken, self.limit
        else:
            bearing.charges_in = max(1, self.period - self.actions)
