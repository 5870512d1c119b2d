"""Moves that lift a Pokémon off the ground, or bring it down."""

from games.pokerpg.engine.battle.changes.conditions import remove_volatile
from games.pokerpg.engine.battle.hooks.amounts import Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, FieldCondition, Volatile
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.moves.attacks.requirements import needs
from games.pokerpg.engine.battle.moves.hindrance.bans import Ban
from games.pokerpg.engine.battle.moves.two_turn import Airborne
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import Move
from games.pokerpg.engine.dex.types import Type

_X1_67 = 6840
_PINNED_BY = frozenset({"smackdown", "ingrain"})
_BURIED = ("diglett", "dugtrio", "sandygast", "palossand")


class Floating(Volatile):
    def can_start(self, cause: Cause) -> bool:
        return _PINNED_BY.isdisjoint(self.holder.volatiles)

    def lifts(self, fighter: Fighter) -> bool:
        return True


def _bring_down(fighter: Fighter, flights: tuple[str, ...] = ("fly", "bounce")) -> None:
    battle = fighter.battle
    if sum(remove_volatile(fighter, flight) for flight in flights):
        battle.queue = [use for use in battle.queue if use.user is not fighter]
    for lift in (MagnetRise, Telekinesis):
        remove_volatile(fighter, lift)


def _is_gravity_off(use: MoveUse) -> bool:
    return use.battle.condition(Gravity.id) is None


needs("magnetrise", "telekinesis", that=_is_gravity_off)


@condition("magnetrise")
class MagnetRise(Floating):
    duration = 5
    expires_at = Residual.MAGNET_RISE


@condition("telekinesis")
class Telekinesis(Floating):
    duration = 3
    expires_at = Residual.TELEKINESIS

    def can_start(self, cause: Cause) -> bool:
        species = self.holder.species
        is_rooted = species.base in _BURIED or species.id == "gengarmega"
        return not is_rooted and super().can_start(cause)

    def cannot_dodge(self, hit: Hit) -> bool:
        return not hit.use.move.is_one_hit_knockout


@condition("smackdown")
class SmackedDown(Volatile):
    def can_start(self, cause: Cause) -> bool:
        holder = self.holder
        if holder.volatile(Airborne) or holder.volatile(Floating):
            return True
        can_fly = Type.FLYING in holder.types or holder.has_ability("levitate", "eelevate")
        return can_fly and not self.battle.hooks.ask(Effect.grounds, holder, None, holder)

    def start(self, cause: Cause) -> None:
        _bring_down(self.holder)

    def restart(self, cause: Cause) -> bool:
        _bring_down(self.holder)
        return True

    def grounds(self, fighter: Fighter) -> bool:
        return True


@condition("gravity")
class Gravity(FieldCondition, Ban):
    duration = 5

    def start(self, cause: Cause) -> None:
        for fighter in self.battle.fielded:
            _bring_down(fighter, ("fly", "bounce", "skydrop"))

    def bans(self, move: Move) -> bool:
        return "gravity" in move.flags

    def grounds(self, fighter: Fighter) -> bool:
        return True

    def modify_accuracy(self, hit: Hit, accuracy: Amount) -> None:
        accuracy.times(_X1_67)
