"""What one move does beyond its data."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.hooks.amounts import Amount
    from games.pokerpg.engine.battle.state.fighter import Fighter
    from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
    from games.pokerpg.engine.battle.state.pending import HpChange
    from games.pokerpg.engine.dex.moves import Move, Target
    from games.pokerpg.engine.dex.types import Type


class MoveRule:
    """The steps of a move, in order, with Showdown's names in brackets.

    A rule keeps no state: what must last goes in a condition. A step runs ahead of the effects'
    moment of the same name, except `modify_power`.
    """

    #: Whom it is aimed at in this game, where that is not what its data says.
    aim: ClassVar[Target | None] = None
    #: The rule stands in for what its data does to the target.
    replaces_payload: ClassVar[bool] = False
    #: False where it hangs on what others are about to do, so that no forecast can be given.
    is_foreseeable: ClassVar[bool] = True

    def is_forbidden(self, fighter: Fighter, move: Move) -> bool:
        """It cannot be chosen now. [DisableMove]"""
        return False

    def choosable_targets(self, user: Fighter, usual: list[Fighter]) -> list[Fighter]:
        return usual

    def modify_priority(self, use: MoveUse) -> None:
        """[ModifyPriority]"""

    def before_moves(self, use: MoveUse) -> None:
        """It was chosen and nobody has moved yet. [beforeTurnCallback, priorityChargeCallback]"""

    def is_interrupted(self, use: MoveUse) -> bool:
        """It is lost before it is announced or paid for. [beforeMoveCallback]"""
        return False

    def modify_move(self, use: MoveUse) -> None:
        """Changes `use`, type and target included. [ModifyType, ModifyMove, ModifyTarget]"""

    def choose_targets(self, use: MoveUse, usual: list[Fighter]) -> list[Fighter]:
        return usual

    def stops_move(self, use: MoveUse) -> bool:
        """It goes no further this turn, as while charging. [TryMove]"""
        return False

    def fails(self, use: MoveUse) -> bool:
        """It fails as a whole. [Try, PrepareHit]"""
        return False

    def is_unaffected(self, hit: Hit) -> bool:
        """[TryImmunity]"""
        return False

    def accuracy(self, hit: Hit) -> int | None:
        """An exact chance to hit, which neither stages nor modifiers touch."""
        return None

    def before_strikes(self, hit: Hit) -> None:
        """The move is now sure to reach this target."""

    def fails_on(self, hit: Hit) -> bool:
        """Asked before each strike, substitute or not. [TryHit]"""
        return False

    def fixed_damage(self, hit: Hit) -> int | None:
        """[damageCallback]"""
        return hit.user.level if hit.use.move.deals_level else hit.use.move.fixed_damage

    def power(self, hit: Hit) -> int:
        """[basePowerCallback]"""
        return hit.use.power

    def modify_power(self, hit: Hit, power: Amount) -> None:
        """[BasePower]"""

    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        """[Effectiveness]"""
        return doublings

    def modify_harm(self, harm: HpChange) -> None:
        """[Damage]"""

    def on_hit(self, hit: Hit) -> bool | None:
        """Its own effect, after its data's. Says whether it worked, or None to leave that to them.

        A move on a side or the field gets one hit, on a Pokémon there. [Hit, HitSide, HitField]
        """
        return None

    def affect_user(self, use: MoveUse) -> None:
        """After a strike that worked, substitute or not. [self.onHit]"""

    def on_secondary(self, hit: Hit) -> None:
        """The secondary effect that data cannot say has come up. [secondary.onHit]"""

    def after_damage(self, hit: Hit) -> None:
        """After each damaging strike, if the user stands. [AfterHit]"""

    def after_strike_intercepted(self, hit: Hit) -> None:
        """[AfterSubDamage]"""

    def after_strikes(self, use: MoveUse) -> None:
        """After the last strike, where recoil is taken."""

    def on_failure(self, use: MoveUse) -> None:
        """It missed, was blocked or did nothing. [MoveFail]"""

    def after_move_landed(self, use: MoveUse) -> None:
        """[AfterMoveSecondarySelf]"""

    def after_move(self, use: MoveUse) -> None:
        """Whether or not it worked. [AfterMove]"""
