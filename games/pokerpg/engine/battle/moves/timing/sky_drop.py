"""Sky Drop, which takes its target up with it."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile, end, remove_volatile
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Prevention
from games.pokerpg.engine.battle.moves.two_turn import Bouncing
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.types import Type

_TOO_HEAVY = 2000
_LIFTING = "lifting"


@condition("skydrop")
class Carrying(Bouncing):
    pass


@condition("carriedoff")
class CarriedOff(Bouncing):
    """In the air like its carrier, but with no move of its own under way."""

    def locked_move(self, fighter: Fighter) -> None:
        return None

    def after_move_prevented(self, use: MoveUse) -> None:
        pass

    def is_out_of_reach(self, hit: Hit) -> bool:
        return hit.user is not self.actor and super().is_out_of_reach(hit)

    @hook(order=Prevention.CARRIED_OFF)
    def prevents_move(self, use: MoveUse) -> bool:
        use.is_excused = True
        return True

    def traps(self, fighter: Fighter) -> bool:
        return True

    holds_ground = traps

    def on_update(self) -> None:
        if not self.actor or not self.actor.volatile(Carrying):
            end(self)


def _load_of(carrier: Fighter) -> Fighter | None:
    for foe in carrier.foes:
        if (carried := foe.volatile(CarriedOff)) and carried.actor is carrier:
            return foe
    return None


@move("skydrop")
class SkyDrop(MoveRule):
    def choose_targets(self, use: MoveUse, usual: list[Fighter]) -> list[Fighter]:
        if not use.user.volatile(Carrying):
            return usual
        load = _load_of(use.user)
        return [load] if load else []

    def stops_move(self, use: MoveUse) -> bool:
        if not use.user.volatile(Carrying):
            use.marks += (_LIFTING,)
            use.accuracy = None
            use.flags -= {"contact"}
        return False

    def fails_on(self, hit: Hit) -> bool:
        use, target = hit.use, hit.target
        if _LIFTING not in use.marks:
            remove_volatile(hit.user, Carrying)
            remove_volatile(target, CarriedOff)
            return Type.FLYING in target.types or target.weight >= _TOO_HEAVY
        if target.weight < _TOO_HEAVY and "substitute" not in target.volatiles:
            use.announce("charges", hit.user, target)
            add_volatile(hit.user, Carrying, use)
            add_volatile(target, CarriedOff, use)
            use.is_excused = True
        return True

    def after_move(self, use: MoveUse) -> None:
        if _LIFTING not in use.marks:
            remove_volatile(use.user, Carrying)
