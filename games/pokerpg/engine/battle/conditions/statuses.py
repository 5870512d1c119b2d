"""The six statuses. A burn's halving of physical damage is part of the damage formula."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.amounts import Amount
from games.pokerpg.engine.battle.hooks.declare import status
from games.pokerpg.engine.battle.hooks.effect import StatusEffect
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Prevention, Residual, When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.types import Type

_WORST_TOXIC_DOSE = 15


@status("brn")
class Burn(StatusEffect):
    @hook(order=Residual.BURN)
    def end_of_turn(self) -> None:
        hurt(self.holder, self.holder.share(16), self)


@status("psn")
class Poison(StatusEffect):
    @hook(order=Residual.POISON)
    def end_of_turn(self) -> None:
        hurt(self.holder, self.holder.share(8), self)


@status("tox")
class Toxic(StatusEffect):
    dose: int = 0

    def on_entry(self, fighter: Fighter) -> None:
        self.dose = 0

    @hook(order=Residual.POISON)
    def end_of_turn(self) -> None:
        self.dose = min(self.dose + 1, _WORST_TOXIC_DOSE)
        hurt(self.holder, self.holder.share(16) * self.dose, self)


@status("par")
class Paralysis(StatusEffect):
    @hook(order=When.LAST)
    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        if not fighter.has_ability("quickfeet"):
            speed.value = speed.settle() // 2

    @hook(order=Prevention.PARALYSIS)
    def prevents_move(self, use: MoveUse) -> bool:
        return self.battle.luck.chance(chances.FULL_PARALYSIS)


@status("slp")
class Sleep(StatusEffect):
    """`sleep_turns` is how many more actions it sleeps through."""

    def start(self) -> None:
        self.holder.pokemon.sleep_turns = self.battle.luck.duration(*chances.SLEEP_LASTS)

    def on_end(self) -> None:
        self.holder.pokemon.sleep_turns = 0

    @hook(order=Prevention.SLEEP_AND_FREEZE)
    def prevents_move(self, use: MoveUse) -> bool:
        sleeper = self.holder
        sleeper.pokemon.sleep_turns -= 2 if sleeper.has_ability("earlybird") else 1
        if sleeper.pokemon.sleep_turns < 0:
            cure(sleeper, self)
            return False
        self.announce("prevents_move", sleeper)
        return not use.move.is_usable_asleep


@status("frz")
class Freeze(StatusEffect):
    @hook(order=Prevention.SLEEP_AND_FREEZE)
    def prevents_move(self, use: MoveUse) -> bool:
        if "defrost" in use.flags or self.battle.luck.chance(chances.THAW):
            cure(self.holder, self)
            return False
        return True

    def after_damaged(self, hit: Hit) -> None:
        if hit.use.type is Type.FIRE:
            cure(self.holder, self)

    def after_move_taken(self, hit: Hit) -> None:
        if hit.use.move.thaws_target:
            cure(self.holder, self)
