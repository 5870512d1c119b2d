"""Moves that make fainting certain, or make a foe pay for it."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile, discard, remove_volatile
from games.pokerpg.engine.battle.changes.health import knock_out
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Prevention, Residual
from games.pokerpg.engine.battle.moves.attacks.requirements import needs
from games.pokerpg.engine.battle.moves.attacks.side_effects import UntilNextMove
from games.pokerpg.engine.battle.moves.hindrance.bans import last_known_move
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import Faint
from games.pokerpg.engine.battle.turn.reaching import is_exposed


def _felled_by_move(faint: Faint) -> Fighter | None:
    cause = faint.cause
    is_direct = isinstance(cause, MoveUse) and cause.is_attack and "futuremove" not in cause.flags
    return faint.source if is_direct and faint.is_from_foe else None


@condition("destinybond")
class DestinyBound(Volatile):
    @hook(order=Prevention.ABOUT_TO_MOVE)
    def prevents_move(self, use: MoveUse) -> bool:
        if use.id != self.id:
            discard(self)
        return False

    def after_move_prevented(self, use: MoveUse) -> None:
        discard(self)

    def on_faint(self, faint: Faint) -> None:
        if killer := _felled_by_move(faint):
            knock_out(killer, self)


needs("destinybond", that=lambda use: not remove_volatile(use.user, DestinyBound))


@condition("grudge")
class Grudging(UntilNextMove):
    def on_faint(self, faint: Faint) -> None:
        killer = _felled_by_move(faint)
        if killer and (known := last_known_move(killer)):
            known.pp = 0
            self.announce("drains", killer, detail=known.id)


@condition("perishsong")
class Perishing(Volatile):
    duration = 4

    @hook(order=Residual.PERISH_SONG)
    def end_of_turn(self) -> None:
        self.announce("counts", self.holder, detail=self.turns_left)

    def on_end(self) -> None:
        knock_out(self.holder, self)


@move("perishsong")
class PerishSong(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        use = hit.use
        hearers = [each for each in hit.battle.fielded if is_exposed(Hit(use, each))]
        doomed = [each for each in hearers if add_volatile(each, Perishing, use)]
        if doomed:
            use.announce("dooms", hit.user)
        return bool(doomed) or len(hearers) < len(hit.battle.fielded)
