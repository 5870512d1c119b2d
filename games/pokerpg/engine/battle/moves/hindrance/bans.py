"""Moves that limit which moves their target may use."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.conditions import add_volatile, end
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Condition, Volatile
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Prevention, Residual
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.battle.turn.using import spend_pp
from games.pokerpg.engine.dex.moves import MOVES, Category, Move
from games.pokerpg.engine.pokemon import KnownMove


def last_known_move(fighter: Fighter) -> KnownMove | None:
    """The move that it used last, if it could use it again."""
    known = fighter.known(fighter.stint.last_move or "")
    return known if known and known.pp else None


class Ban(Condition):
    """A banned move cannot be chosen, and is lost if it had been."""

    #: Whether it also stops a move that another one calls.
    bans_called_moves: ClassVar[bool] = True

    def bans(self, move: Move) -> bool:
        raise NotImplementedError

    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        return self.bans(move)

    @hook(order=Prevention.BANNED_KIND_OF_MOVE)
    def prevents_move(self, use: MoveUse) -> bool:
        if is_banned := self.bans(use.move):
            self.announce("bans", use.user, detail=use.id)
        return is_banned

    def stops_move(self, use: MoveUse) -> bool:
        return self.bans_called_moves and self.prevents_move(use)


@condition("taunt")
class Taunted(Volatile, Ban):
    duration = 3
    expires_at = Residual.TAUNT
    bans_called_moves = False

    def start(self, cause: Cause) -> None:
        if not self.holder.is_yet_to_act:
            self.turns_left = 4

    def bans(self, move: Move) -> bool:
        return move.category is Category.STATUS and move.id != "mefirst"

    @hook(order=Prevention.TAUNT)
    def prevents_move(self, use: MoveUse) -> bool:
        return super().prevents_move(use)


@condition("disable")
class Disabled(Volatile, Ban):
    duration = 5
    expires_at = Residual.DISABLE
    bans_called_moves = False
    move_id: str = ""

    def can_start(self, cause: Cause) -> bool:
        return last_known_move(self.holder) is not None

    def start(self, cause: Cause) -> None:
        holder, active = self.holder, self.battle.active_move
        if self.battle.queued_move(holder) or (active and active.user is holder):
            self.turns_left = 4
        self.move_id = holder.stint.last_move or ""
        self.announce("disables", holder, detail=self.move_id)

    def bans(self, move: Move) -> bool:
        return move.id == self.move_id

    @hook(order=Prevention.DISABLED_MOVE)
    def prevents_move(self, use: MoveUse) -> bool:
        return super().prevents_move(use)


@move("disable")
class Disable(MoveRule):
    def fails_on(self, hit: Hit) -> bool:
        return last_known_move(hit.target) is None


@condition("imprison")
class Imprisoning(Volatile, Ban):
    bans_called_moves = False

    def bans(self, move: Move) -> bool:
        return self.holder.known(move.id) is not None

    @hook(Hears.FOES)
    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        return self.bans(move) and not fighter.keeps_identity

    @hook(Hears.FOES, Prevention.IMPRISON)
    def prevents_move(self, use: MoveUse) -> bool:
        return not use.user.keeps_identity and super().prevents_move(use)


@condition("healblock")
class HealBlocked(Volatile, Ban):
    duration = 5
    expires_at = Residual.HEAL_BLOCK

    def start(self, cause: Cause) -> None:
        if cause.id == "psychicnoise":
            self.turns_left = 2

    def bans(self, move: Move) -> bool:
        return "heal" in move.flags

    def modify_healing(self, healing: HpChange) -> None:
        healing.amount = 0


@condition("throatchop")
class Silenced(Volatile, Ban):
    duration = 2
    expires_at = Residual.THROAT_CHOP

    def bans(self, move: Move) -> bool:
        return "sound" in move.flags


@move("throatchop")
class ThroatChop(MoveRule):
    def on_secondary(self, hit: Hit) -> None:
        add_volatile(hit.target, Silenced, hit.use)


@condition("torment")
class Tormented(Volatile):
    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        return move.id == fighter.stint.last_move


@condition("encore")
class Encored(Volatile):
    duration = 3
    move_id: str = ""

    def can_start(self, cause: Cause) -> bool:
        known = last_known_move(self.holder)
        return known is not None and "failencore" not in MOVES[known.id].flags

    def start(self, cause: Cause) -> None:
        self.move_id = self.holder.stint.last_move or ""
        if not self.battle.queued_move(self.holder):
            self.turns_left = 4

    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        return move.id != self.move_id

    def replace_move(self, use: MoveUse) -> str:
        return self.move_id

    @hook(order=Residual.ENCORE)
    def end_of_turn(self) -> None:
        known = self.holder.known(self.move_id)
        if not known or not known.pp:
            end(self)


def _drain_pp(hit: Hit, amount: int) -> bool:
    known = last_known_move(hit.target) if hit.target.hp else None
    if known:
        spend_pp(hit.target, known.id, amount)
        hit.use.announce("drains", hit.target, detail=known.id)
    return known is not None


@move("spite")
class Spite(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        return _drain_pp(hit, 4)


@move("eeriespell")
class EerieSpell(MoveRule):
    def on_secondary(self, hit: Hit) -> None:
        _drain_pp(hit, 3)
