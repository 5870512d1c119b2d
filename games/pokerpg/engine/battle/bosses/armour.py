"""The armour, the Rupture that follows its breaking, and the phases that mend it."""

from games.pokerpg.engine.battle.bosses.bearing import Bearing
from games.pokerpg.engine.battle.bosses.body import BOSS_RULE, Mechanic
from games.pokerpg.engine.battle.changes.conditions import add_volatile, end, remove_volatile
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.bosses.boss import (
    LAST_PHASE,
    PHASE_PERCENTS,
    RUPTURE_PERCENT,
    RUPTURE_TURNS,
)


@condition("rupture")
class Rupture(Mechanic):
    """It lasts to the end of the turn in which the boss takes the last of its actions."""

    actions_left: int = 0

    def after_move(self, use: MoveUse) -> None:
        self.actions_left -= 1

    def after_move_prevented(self, use: MoveUse) -> None:
        self.actions_left -= 1

    def end_of_turn(self) -> None:
        if self.actions_left <= 0:
            end(self)

    def restart(self, cause: Cause) -> bool:
        return True

    def percent_taken(self, hit: Hit | None) -> int:
        return RUPTURE_PERCENT

    def show(self, bearing: Bearing) -> None:
        bearing.exposed_turns = max(1, self.actions_left)

    def on_end(self) -> None:
        if armour := self.holder.volatile(Armour):
            armour.refill()


def is_exposed(boss: Fighter) -> bool:
    return Rupture.id in boss.volatiles


def expose(boss: Fighter, actions: int = RUPTURE_TURNS) -> None:
    if rupture := add_volatile(boss, Rupture, BOSS_RULE):
        rupture.actions_left = max(rupture.actions_left, actions)


@condition("bossarmour")
class Armour(Mechanic):
    worn: int = 0

    @property
    def full(self) -> int:
        return max(1, self.holder.max_hp * self.boss.armour_share // 100)

    def refill(self) -> None:
        self.worn = 0
        self.announce("refills", self.holder)

    def percent_taken(self, hit: Hit | None) -> int:
        return 100 if is_exposed(self.holder) else self.boss.armour_percent

    def after_hp_lost(self, harm: HpChange) -> None:
        self.worn += harm.amount

    def on_update(self) -> None:
        if self.holder.hp and self.worn >= self.full and not is_exposed(self.holder):
            self.announce("breaks", self.holder)
            expose(self.holder)

    def show(self, bearing: Bearing) -> None:
        bearing.full_armour = self.full
        bearing.armour = 0 if is_exposed(self.holder) else max(0, self.full - self.worn)


@condition("bossphases")
class Phases(Mechanic):
    """Healing never takes it back to an earlier one."""

    phase: int = 1

    @hook(order=When.EARLY)
    def on_update(self) -> None:
        holder = self.holder
        while self.phase < LAST_PHASE and (
            0 < 100 * holder.hp <= holder.max_hp * PHASE_PERCENTS[self.phase - 1]
        ):
            self._advance()

    def _advance(self) -> None:
        holder, boss = self.holder, self.boss
        self.phase += 1
        self.announce("advances", holder, detail=self.phase)
        if not remove_volatile(holder, Rupture) and (armour := holder.volatile(Armour)):
            armour.refill()
        if self.phase == LAST_PHASE:
            boost(holder, dict.fromkeys(boss.phase_three, boss.phase_three_stages), BOSS_RULE)
        else:
            boost(holder, dict.fromkeys(boss.phase_two, boss.phase_two_stages), BOSS_RULE)

    def show(self, bearing: Bearing) -> None:
        bearing.phase = self.phase
