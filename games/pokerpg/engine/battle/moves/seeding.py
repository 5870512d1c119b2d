"""Moves that go on draining their target."""

from games.pokerpg.engine.battle.changes.health import heal, hurt
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.types import Type


@move("leechseed")
class LeechSeed(MoveRule):
    def is_unaffected(self, hit: Hit) -> bool:
        return Type.GRASS in hit.target.types


@condition("leechseed")
class Seeded(Volatile):
    #: It feeds whoever stands where the sower stood.
    fed_slot: int | None = None

    def start(self, cause: Cause) -> None:
        self.fed_slot = cause.actor.slot if cause.actor else None

    @hook(order=Residual.LEECH_SEED)
    def end_of_turn(self) -> None:
        host, sower = self.holder, self.actor
        fed = sower.side.occupant(self.fed_slot) if sower else None
        if fed and (sapped := hurt(host, host.share(8), self, fed)):
            heal(fed, sapped, self, host)
