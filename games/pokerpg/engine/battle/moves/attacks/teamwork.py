"""Attacks that involve several Pokémon on one side."""

from dataclasses import replace

from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.hooks.amounts import X0_25, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import SideCondition
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse, Precedence
from games.pokerpg.engine.dex.moves import Payload
from games.pokerpg.engine.dex.types import Type

_PLEDGES = {"firepledge": Type.FIRE, "waterpledge": Type.WATER, "grasspledge": Type.GRASS}
#: Of each pair, the one whose type and lasting effect the joint attack takes.
_PREVAILS_OVER = {
    "firepledge": "grasspledge",
    "grasspledge": "waterpledge",
    "waterpledge": "firepledge",
}
_JOINT_POWER = 150


def _call_forward(use: MoveUse, next_up: MoveUse) -> None:
    next_up.precedence = Precedence.NEXT
    next_up.follows = use.id


@move("round")
class Round(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        if singers := [each for each in use.battle.queue if each.id == use.id]:
            _call_forward(use, max(singers, key=lambda each: each.user.speed))
        return False

    def power(self, hit: Hit) -> int:
        return hit.use.power * (2 if hit.use.follows else 1)


@move(*_PLEDGES)
class Pledge(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if use.follows is None:
            return
        leading = use.id if _PREVAILS_OVER[use.id] == use.follows else use.follows
        use.type, use.power, use.has_sure_stab = _PLEDGES[leading], _JOINT_POWER, True
        if leading == Rainbow.id:
            use.on_user = Payload(side_condition=leading)
        else:
            use.on_target = Payload(side_condition=leading)

    def fails(self, use: MoveUse) -> bool:
        for other in () if use.follows else use.battle.queue:
            if other.user.side is use.user.side and other.id in _PLEDGES and other.id != use.id:
                _call_forward(use, other)
                use.announce("waits", use.user, other.user)
                use.is_excused = True
                return True
        return False


@condition("firepledge")
class SeaOfFire(SideCondition):
    duration = 4

    @hook(order=Residual.RECOVERY)
    def end_of_turn_for(self, fighter: Fighter) -> None:
        if Type.FIRE not in fighter.types:
            hurt(fighter, fighter.share(8), self)


@condition("grasspledge")
class Swamp(SideCondition):
    duration = 4

    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        speed.times(X0_25)


@condition("waterpledge")
class Rainbow(SideCondition):
    duration = 4

    def modify_move(self, use: MoveUse) -> None:
        use.secondaries = tuple(replace(each, chance=2 * each.chance) for each in use.secondaries)


@move("beatup")
class BeatUp(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        count = len(self._gang(use.user))
        use.strikes = (count, count)

    def power(self, hit: Hit) -> int:
        gang = self._gang(hit.user)
        member = gang[min(hit.use.strike, len(gang)) - 1]
        return 5 + member.pokemon.species.stats[1] // 10

    @staticmethod
    def _gang(user: Fighter) -> list[Fighter]:
        return [each for each in user.side.fighters if each is user or _can_join_in(each)]


def _can_join_in(fighter: Fighter) -> bool:
    return bool(fighter.hp) and not fighter.status and not fighter.is_sitting_out


@move("dragondarts")
class DragonDarts(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.splits_strikes = True

    def choose_targets(self, use: MoveUse, usual: list[Fighter]) -> list[Fighter]:
        if not usual or not use.splits_strikes:
            return usual
        return usual + [each for each in usual[0].allies if each is not use.user][:1]
