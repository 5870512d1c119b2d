"""Attacks that are readied as the turn begins, and hang on what happens before they go off."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile, remove_volatile
from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Volatile
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.fighter import Exit, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse, Precedence
from games.pokerpg.engine.battle.turn.using import take_action
from games.pokerpg.engine.pokemon import Status


class Braced(Volatile):
    duration = 1
    was_struck: bool = False


class Braces(MoveRule):
    def before_moves(self, use: MoveUse) -> None:
        add_volatile(use.user, use.id, use)

    def after_move(self, use: MoveUse) -> None:
        remove_volatile(use.user, use.id)


def _was_struck(user: Fighter) -> bool:
    braced = user.volatile(Braced)
    return braced is not None and braced.was_struck


@condition("focuspunch")
class Focusing(Braced):
    def after_struck(self, hit: Hit) -> None:
        self.was_struck |= hit.use.is_attack

    def is_immune_to(self, fighter: Fighter, hazard: str) -> bool:
        return hazard == "flinch"


@move("focuspunch")
class FocusPunch(Braces):
    def is_interrupted(self, use: MoveUse) -> bool:
        if is_distracted := _was_struck(use.user):
            use.announce("distracted", use.user)
        return is_distracted


@condition("beakblast")
class HeatedBeak(Braced):
    def after_struck(self, hit: Hit) -> None:
        if hit.makes_contact:
            inflict(hit.user, Status.BURN, self)


move("beakblast")(Braces)


@condition("shelltrap")
class TrapSet(Braced):
    def after_struck(self, hit: Hit) -> None:
        if hit.use.is_physical and hit.user.side is not self.holder.side:
            self.was_struck = True
            if trap := self.battle.queued_move(self.holder):
                trap.precedence = Precedence.NEXT


@move("shelltrap")
class ShellTrap(Braces):
    def stops_move(self, use: MoveUse) -> bool:
        use.is_excused = not _was_struck(use.user)
        return use.is_excused


@condition("pursuit")
class Pursuing(Volatile):
    duration = 1

    @hook(Hears.FOES)
    def after_action(self, use: MoveUse) -> None:
        chase = self.battle.queued_move(self.holder)
        if chase and use.user.leaving is Exit.STEPS_OUT and use.user.is_standing:
            self.battle.queue.remove(chase)
            chase.target = use.user
            take_action(chase)


@move("pursuit")
class Pursuit(Braces):
    def modify_move(self, use: MoveUse) -> None:
        if use.target and use.target.leaving is Exit.STEPS_OUT:
            use.power *= 2
            use.accuracy = None
            use.tracks_target = True
