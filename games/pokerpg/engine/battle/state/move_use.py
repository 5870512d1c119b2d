"""A move being used, and its meeting with each target. Neither outlives a turn."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.effect import Cause
from games.pokerpg.engine.battle.hooks.registry import rule_of
from games.pokerpg.engine.dex.moves import MOVES, Category, Move
from games.pokerpg.engine.dex.stats import Stat

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
    from games.pokerpg.engine.battle.state.fighter import Fighter
    from games.pokerpg.engine.dex.types import Type


class Precedence(IntEnum):
    """A place within a priority bracket, or outside them all."""

    POSTPONED = -2
    LAST_IN_BRACKET = -1
    BY_SPEED = 0
    FIRST_IN_BRACKET = 1
    NEXT = 2


class MoveUse(Cause):
    """Starts as the move's data; its rule and the effects in play may then change any of it."""

    kind = Kind.MOVE
    id = ""

    precedence = Precedence.BY_SPEED
    #: The move or effect that made this one happen, if the user did not choose it.
    caller: Cause | None = None
    #: The move that called it forward in this turn, to combine with it.
    follows: str | None = None
    is_locked_in = False
    #: It has become another, stronger move, and keeps only its id.
    is_empowered = False
    #: It stopped for a reason that does not count as failing: it is charging, or met Protect.
    is_excused = False
    has_worked = False
    #: Spreads over more than one target, and so deals less to each.
    is_spread = False
    #: Its strikes go one to each target.
    splits_strikes = False
    #: Its strikes after the first deal a quarter.
    has_weak_echo = False
    never_misses = False
    ignores_burn = False
    #: It gets the bonus for the user's own type, whatever that is.
    has_sure_stab = False
    #: Passes screens and substitutes.
    infiltrates = False
    #: Neither `after_move_taken` nor `after_move_landed` follows it.
    skips_aftermath = False
    #: The strike under way, from 1.
    strike = 0
    total_damage = 0
    #: Notes that effects leave on it for themselves or each other, by their ids.
    marks: tuple[str, ...] = ()
    #: The targets that it got through to.
    hits: tuple[Hit, ...] = ()

    def __init__(self, user: Fighter, move_id: str, target: Fighter | None = None) -> None:
        self.id = move_id
        self.user = user
        self.battle = user.battle
        self.target = target
        self._start_from(MOVES[move_id], rule_of(move_id))

    def empower(self, move: Move, rule: MoveRule) -> None:
        self.is_empowered = True
        if self.target and self.target.side is self.user.side:
            self.target = None
        self._start_from(move, rule)

    def _start_from(self, move: Move, rule: MoveRule) -> None:
        self.move = move
        self.rule = rule
        self.aim = self.rule.aim or move.target
        #: None is typeless.
        self.type: Type | None = move.type
        self.category = move.category
        self.power = move.power
        self.accuracy = move.accuracy
        self.priority = move.priority
        self.flags = move.flags
        self.on_target = None if self.rule.replaces_payload else move.on_target
        self.on_user = move.on_user
        self.secondaries = move.secondaries
        self.strikes = move.strikes
        self.checks_accuracy_each_strike = move.checks_accuracy_each_strike
        self.own_attack_stat = move.attack_stat
        self.drain = move.drain
        self.recoil = move.recoil
        self.ignores_ability = move.ignores_ability
        self.ignores_immunity = move.ignores_immunity
        self.ignores_evasion = move.ignores_evasion
        self.tracks_target = move.tracks_target

    @property
    def actor(self) -> Fighter:
        return self.user

    @property
    def is_attack(self) -> bool:
        return self.category is not Category.STATUS

    @property
    def is_physical(self) -> bool:
        return self.category is Category.PHYSICAL

    @property
    def is_special(self) -> bool:
        return self.category is Category.SPECIAL

    @property
    def attack_stat(self) -> Stat:
        return self.own_attack_stat or (Stat.ATTACK if self.is_physical else Stat.SP_ATTACK)

    @property
    def defense_stat(self) -> Stat:
        return self.move.defense_stat or (Stat.DEFENSE if self.is_physical else Stat.SP_DEFENSE)


class Hit:
    """One use of a move against one target. Its figures are those of the latest strike."""

    is_critical = False
    #: Its damage is an exact amount, which the formula had no part in.
    is_exact = False
    #: In doublings: 1 is super effective, -2 doubly resisted.
    effectiveness = 0
    #: The HP that the strike took; None where it was not one that deals damage.
    damage: int | None = None
    total_damage = 0
    is_intercepted = False
    has_failed = False
    is_excused = False

    def __init__(self, use: MoveUse, target: Fighter) -> None:
        self.use = use
        self.user = use.user
        self.target = target
        self.battle = use.battle

    @property
    def makes_contact(self) -> bool:
        return "contact" in self.use.flags

    @property
    def is_on_self(self) -> bool:
        return self.target is self.user
