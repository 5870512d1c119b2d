"""Moves that come to pass in a later turn, on whoever then stands in the place."""

from games.pokerpg.engine.battle.changes.conditions import add_side_condition, remove_volatile
from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, SideCondition
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.battle.turn.using import hit_targets


@condition("futuremove")
class Foreseen(SideCondition):
    duration = 3
    expires_at = Residual.DELAYED_MOVE
    move_id: str = ""

    def start(self, cause: Cause) -> None:
        self.move_id = cause.id

    def on_end(self) -> None:
        seer, target = self.actor, self.side.occupant(self.slot)
        if seer is None or target is None or target is seer:
            return
        self.announce("arrives", target, detail=self.move_id)
        remove_volatile(target, "endure")
        use = self.battle.active_move = MoveUse(seer, self.move_id, target)
        use.caller, use.ignores_immunity = self, False
        use.infiltrates = seer.has_ability("infiltrator")
        hit_targets(use, [target])
        if seer.held and seer.has_item("lifeorb"):
            seer.held.after_move_landed(use)
        self.battle.active_move = None


@move("futuresight", "doomdesire")
class Foresees(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.ignores_immunity = False

    def stops_move(self, use: MoveUse) -> bool:
        target = use.target
        if target and add_side_condition(target.side, Foreseen.id, use, target.slot):
            use.announce("foresees", use.user)
            use.is_excused = True
        return True

    def fails(self, use: MoveUse) -> bool:
        """So that a rehearsal, too, knows that a place awaits only one."""
        target = use.target
        return target is not None and target.side.condition(Foreseen.id, target.slot) is not None


@condition("wish")
class Wished(SideCondition):
    duration = 2
    expires_at = Residual.WISH
    hp: int = 0

    def start(self, cause: Cause) -> None:
        self.hp = cause.actor.share(2) if cause.actor else 0

    def on_end(self) -> None:
        if blessed := self.side.occupant(self.slot):
            heal(blessed, self.hp, self)
