"""The moments of a move, from choosing it to its aftermath, in the order they come.

Each docstring starts with the moment's subject: by default an effect hears only the moments whose
subject is its holder. Showdown's name for the moment closes it, in brackets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from games.pokerpg.engine.battle.hooks.listening import in_place, seen_from_the_other_end

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.state.fighter import Fighter
    from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
    from games.pokerpg.engine.dex.moves import Move, Secondary


class MoveMoments:
    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        """The chooser. The move cannot be chosen. [DisableMove]"""
        return False

    def locked_move(self, fighter: Fighter) -> str | None:
        """The chooser. It has no choice but this move, which costs no PP. [LockMove]"""
        return None

    def empowered_move(self, move: Move) -> Move | None:
        """The chooser. What the move would come out as, which decides how it is aimed."""
        return None

    def on_move_chosen(self, use: MoveUse) -> None:
        """The user, once a turn. May set `use.precedence`. [FractionalPriority]"""

    def modify_priority(self, use: MoveUse) -> None:
        """The user, whenever the order is worked out. Adds to `use.priority`. [ModifyPriority]"""

    def before_moves(self) -> None:
        """Everyone, once actions are queued and before anyone moves. [BeforeTurn]"""

    def replace_move(self, use: MoveUse) -> str | None:
        """The user. Another move to use instead of the chosen one. [OverrideAction]"""
        return None

    def prevents_move(self, use: MoveUse) -> bool:
        """The user. It loses its action, and no PP. See `Prevention`. [BeforeMove]"""
        return False

    def after_move_prevented(self, use: MoveUse) -> None:
        """The user. [MoveAborted]"""

    def modify_type(self, use: MoveUse) -> None:
        """The user. Sets `use.type`. [ModifyType]"""

    def modify_move(self, use: MoveUse) -> None:
        """The user. Changes anything else in `use`. [ModifyMove]"""

    def redirect(self, use: MoveUse) -> Fighter | None:
        """The user of a one-target move, in a group. The first answer wins. [RedirectTarget]"""
        return None

    def costs_extra_pp(self, use: MoveUse) -> bool:
        """Each foe that the move is aimed at. [DeductPP]"""
        return False

    def stops_move(self, use: MoveUse) -> bool:
        """The user, once the move is announced and paid for. [TryMove]"""
        return False

    def skips_charge(self, use: MoveUse) -> bool:
        """The user of a two-turn move. [ChargeMove]"""
        return False

    def before_hits(self, use: MoveUse) -> None:
        """The user, as the move sets off. [PrepareHit]"""

    def steals_move(self, use: MoveUse) -> bool:
        """The user, right after `before_hits`. The move goes no further. [PrepareHit]"""
        return False

    def blocks_side_move(self, use: MoveUse) -> bool:
        """A Pokémon on the side that a move is aimed at as a whole. [TryHitSide]"""
        return False

    def is_out_of_reach(self, hit: Hit) -> bool:
        """The target, unless the move `never_misses`. [Invulnerability]"""
        return False

    @in_place
    def blocks_hit(self, hit: Hit) -> bool:
        """The target, before its type is looked at. See `Shield`. [TryHit]"""
        return False

    def pierces_protection(self, hit: Hit) -> bool:
        """The user, on meeting Protect or its like. [HitProtect]"""
        return False

    def is_unaffected(self, hit: Hit) -> bool:
        """The target, after its type and before accuracy. [TryImmunity]"""
        return False

    def on_protection_broken(self, hit: Hit) -> None:
        """The target of a move that lifts protection."""

    def intercepts_strike(self, hit: Hit) -> bool:
        """The target. Something takes the strike for it, or sets `has_failed`. [TryPrimaryHit]"""
        return False

    def after_strike_intercepted(self, hit: Hit) -> None:
        """The target, when its substitute has taken damage. [AfterSubDamage]"""

    def after_struck(self, hit: Hit) -> None:
        """The target of any move, after each strike's main effect. [Hit]"""

    def blocks_secondary(self, hit: Hit, secondary: Secondary) -> bool:
        """The target. [ModifySecondaries]"""
        return False

    @in_place
    def after_damaged(self, hit: Hit) -> None:
        """The target, even at 0 HP, after each damaging strike's secondaries. [DamagingHit]"""

    @seen_from_the_other_end(after_damaged)
    def after_damaging(self, hit: Hit) -> None:
        """The user. [SourceDamagingHit]"""

    def after_move_taken(self, hit: Hit) -> None:
        """The target, after the last strike. [AfterMoveSecondary]"""

    def after_move_landed(self, use: MoveUse) -> None:
        """The user, after a move that worked. [AfterMoveSecondarySelf]"""

    def after_move(self, use: MoveUse) -> None:
        """The user, whether or not the move worked. [AfterMove]"""

    def after_action(self, use: MoveUse) -> None:
        """The user, once all about its move is over: the time for others to follow suit."""
