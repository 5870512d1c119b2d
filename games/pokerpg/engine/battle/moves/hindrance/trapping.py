"""Moves that keep their target from fleeing."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.conditions import add_volatile, end
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import TRAPPING, is_immune_by_type
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.moves.attacks.requirements import needs, only_affects
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.stats import Stat


class Tethered(Volatile):
    """It lasts only while whoever caused it is on the field."""

    def on_update(self) -> None:
        if self.actor and not self.actor.is_standing:
            end(self)

    @property
    def is_held(self) -> bool:
        return self.actor is not None and self.actor.is_standing


@condition("trapped")
class Trapped(Tethered):
    def traps(self, fighter: Fighter) -> bool:
        return self.is_held


@move("block", "meanlook", "spiderweb", "thousandwaves")
class Traps(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return add_volatile(hit.target, Trapped, hit.use) is not None


@move("anchorshot", "spiritshackle")
class TrapsAsWell(MoveRule):
    def on_secondary(self, hit: Hit) -> None:
        add_volatile(hit.target, Trapped, hit.use)


@move("jawlock")
class JawLock(Traps):
    def on_hit(self, hit: Hit) -> bool:
        if hit.target.hp and (locked := add_volatile(hit.user, Trapped, hit.use)):
            locked.source_uid = hit.target.uid
        return super().on_hit(hit)


@condition("partiallytrapped")
class Bound(Trapped):
    def start(self, cause: Cause) -> None:
        # It lets go on one further turn, which does not hurt.
        self.turns_left = self.battle.luck.duration(*chances.BINDING_HURTS) + 1

    @hook(order=Residual.BINDING)
    def end_of_turn(self) -> None:
        if self.is_held:
            hurt(self.holder, self.holder.share(8), self)


@condition("octolock")
class Octolocked(Trapped):
    @hook(order=Residual.STAT_DRAIN)
    def end_of_turn(self) -> None:
        if self.is_held:
            boost(self.holder, {Stat.DEFENSE: -1, Stat.SP_DEFENSE: -1}, self)


only_affects("octolock", when=lambda hit: not is_immune_by_type(hit.target, TRAPPING))


@condition("noretreat")
class Committed(Volatile):
    def can_start(self, cause: Cause) -> bool:
        return Trapped.id not in self.holder.volatiles

    def traps(self, fighter: Fighter) -> bool:
        return True


needs("noretreat", that=lambda use: Committed.id not in use.user.volatiles)
