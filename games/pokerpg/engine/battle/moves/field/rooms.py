"""Conditions that bend a rule for everyone."""

from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.hooks.amounts import Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, FieldCondition
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Power, When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_X0_33 = 1352
_OTHER_DEFENSE = {Stat.DEFENSE: Stat.SP_DEFENSE, Stat.SP_DEFENSE: Stat.DEFENSE}


class Room(FieldCondition):
    duration = 5

    def restart(self, cause: Cause) -> bool:
        end(self)
        return True


@condition("trickroom")
class TrickRoom(Room):
    def reverses_speed(self, fighter: Fighter) -> bool:
        return True


@condition("magicroom")
class MagicRoom(Room):
    def suppresses_item(self, fighter: Fighter) -> bool:
        return True


@condition("wonderroom")
class WonderRoom(Room):
    def swaps_defenses(self, fighter: Fighter) -> bool:
        return True

    def modify_move(self, use: MoveUse) -> None:
        if use.own_attack_stat in _OTHER_DEFENSE:
            use.own_attack_stat = _OTHER_DEFENSE[use.own_attack_stat]


def sport(condition_id: str, weakens: Type) -> None:
    @condition(condition_id)
    class Sport(FieldCondition):
        duration = 5

        @hook(order=Power.SPORT)
        def modify_power(self, hit: Hit, power: Amount) -> None:
            if hit.use.type is weakens:
                power.times(_X0_33)


sport("mudsport", Type.ELECTRIC)
sport("watersport", Type.FIRE)


@condition("iondeluge")
class IonDeluge(FieldCondition):
    duration = 1

    @hook(order=When.LAST)
    def modify_type(self, use: MoveUse) -> None:
        if use.type is Type.NORMAL:
            use.type = Type.ELECTRIC


@condition("fairylock")
class FairyLock(FieldCondition):
    duration = 2

    def traps(self, fighter: Fighter) -> bool:
        return True
