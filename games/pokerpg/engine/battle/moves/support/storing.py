"""Moves that store something up for a later one."""

from games.pokerpg.engine.battle.changes.conditions import discard, remove_volatile
from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X0_25, X1, X2, Amount, scale
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Power
from games.pokerpg.engine.battle.moves.attacks.requirements import needs
from games.pokerpg.engine.battle.moves.timing.callers import Snatching
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_MOST_STOCK = 3


@condition("charge")
class Charged(Volatile):
    def restart(self, cause: Cause) -> bool:
        self.announce("start", self.holder)
        return True

    @hook(order=Power.CHARGE)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.type is Type.ELECTRIC:
            power.times(X2)

    def after_move(self, use: MoveUse) -> None:
        if use.type is Type.ELECTRIC and use.id != self.id:
            discard(self)

    after_move_prevented = after_move


@condition("stockpile")
class Stocked(Volatile):
    layers: int = 0
    #: The stages that it has really brought, which go when it does.
    defense_gained: int = 0
    sp_defense_gained: int = 0

    def start(self, cause: Cause) -> None:
        self.restart(cause)

    def restart(self, cause: Cause) -> bool:
        holder = self.holder
        self.layers += 1
        self.announce("stocks", holder, detail=self.layers)
        before = holder.stages.copy()
        boost(holder, {Stat.DEFENSE: 1, Stat.SP_DEFENSE: 1}, cause)
        self.defense_gained += holder.stages[Stat.DEFENSE] != before[Stat.DEFENSE]
        self.sp_defense_gained += holder.stages[Stat.SP_DEFENSE] != before[Stat.SP_DEFENSE]
        return True

    def on_end(self) -> None:
        defense, sp_defense = self.defense_gained, self.sp_defense_gained
        boost(self.holder, {Stat.DEFENSE: -defense, Stat.SP_DEFENSE: -sp_defense}, self)


def _stock(fighter: Fighter) -> int:
    stocked = fighter.volatile(Stocked)
    return stocked.layers if stocked else 0


needs("stockpile", that=lambda use: _stock(use.user) < _MOST_STOCK)


@move("spitup")
class SpitUp(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        return not _stock(use.user)

    def power(self, hit: Hit) -> int:
        return 100 * _stock(hit.user)

    def after_move(self, use: MoveUse) -> None:
        remove_volatile(use.user, Stocked)


@move("swallow")
class Swallow(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        return not _stock(use.user) and not isinstance(use.caller, Snatching)

    def on_hit(self, hit: Hit) -> bool:
        user = hit.user
        factor = (X0_25, X0_25, X0_5, X1)[_stock(user)]
        has_healed = heal(user, scale(user.max_hp, factor), hit.use) > 0
        remove_volatile(user, Stocked)
        return has_healed
