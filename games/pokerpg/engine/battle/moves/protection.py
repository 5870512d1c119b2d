"""Moves that keep attacks off the user, or its whole side, for a turn."""

from collections.abc import Callable

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.conditions import (
    add_volatile,
    discard,
    end,
    remove_volatile,
)
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, SideCondition, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Shield, Survival, When
from games.pokerpg.engine.battle.moves.attacks.requirements import is_first_action
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.dex.moves import Target
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Status

_WORST_ODDS = 729


@condition("stall")
class Stalling(Volatile):
    """Each protection in a row is a third as likely to work as the one before."""

    duration = 2
    one_in: int = chances.PROTECTION_DECAY

    def restart(self, cause: Cause) -> bool:
        self.one_in = min(self.one_in * chances.PROTECTION_DECAY, _WORST_ODDS)
        self.turns_left = self.duration
        return True

    def on_protection_broken(self, hit: Hit) -> None:
        if any(isinstance(each, Protection) for each in self.holder.volatiles.values()):
            discard(self)


def runs_out_of_luck(user: Fighter, streak_id: str) -> bool:
    streak = user.volatiles.get(streak_id)
    if isinstance(streak, Stalling) and not user.battle.luck.chance(1, streak.one_in):
        discard(streak)
        return True
    return False


def _is_turned_away(hit: Hit) -> bool:
    hooks = hit.battle.hooks
    hit.is_excused = "protect" in hit.use.flags and not hooks.ask(
        Effect.pierces_protection, hit.user, hit.target, hit
    )
    return hit.is_excused


@move("protect", "detect", "endure")
class Stalls(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        return not use.battle.queue or runs_out_of_luck(use.user, Stalling.id)

    def affect_user(self, use: MoveUse) -> None:
        add_volatile(use.user, Stalling, use)


class Protection(Volatile):
    duration = 1

    @hook(order=Shield.PROTECTION)
    def blocks_hit(self, hit: Hit) -> bool:
        return _is_turned_away(hit)

    @hook(order=When.LATE)
    def on_protection_broken(self, hit: Hit) -> None:
        self.announce("broken", self.holder)
        end(self)


@condition("protect")
class Protect(Protection):
    pass


def spiked_shield(
    condition_id: str, punish: Callable[[Fighter, Protection], object], *, stops_status: bool
) -> None:
    @condition(condition_id)
    class Spiked(Protection):
        def blocks_hit(self, hit: Hit) -> bool:
            if not (stops_status or hit.use.is_attack) or not super().blocks_hit(hit):
                return False
            self.announce("blocks_hit", self.holder)
            if hit.makes_contact:
                punish(hit.user, self)
            return True

    move(condition_id)(Stalls)


def _lowers(stat: Stat, by: int) -> Callable[[Fighter, Protection], bool]:
    return lambda attacker, shield: boost(attacker, {stat: -by}, shield)


def _inflicts(status: Status) -> Callable[[Fighter, Protection], bool]:
    return lambda attacker, shield: inflict(attacker, status, shield)


def _pricks(attacker: Fighter, shield: Protection) -> None:
    hurt(attacker, attacker.share(8), shield)


spiked_shield("spikyshield", _pricks, stops_status=True)
spiked_shield("banefulbunker", _inflicts(Status.POISON), stops_status=True)
spiked_shield("burningbulwark", _inflicts(Status.BURN), stops_status=False)
spiked_shield("kingsshield", _lowers(Stat.ATTACK, 1), stops_status=False)
spiked_shield("obstruct", _lowers(Stat.DEFENSE, 2), stops_status=False)
spiked_shield("silktrap", _lowers(Stat.SPEED, 1), stops_status=False)


@condition("endure")
class Enduring(Volatile):
    duration = 1

    @hook(order=Survival.ENDURE)
    def modify_harm(self, harm: HpChange) -> None:
        if harm.cause.kind is Kind.MOVE and harm.amount >= self.holder.hp:
            harm.amount = self.holder.hp - 1
            self.announce("endures", self.holder)


class Guard(SideCondition):
    """Protection for a whole side, from one kind of move."""

    duration = 1

    def on_protection_broken(self, hit: Hit) -> None:
        self.announce("broken", hit.target)
        remove_volatile(hit.target, Stalling)
        end(self)


def guard(condition_id: str, against: Callable[[MoveUse], bool], order: Shield) -> None:
    @condition(condition_id)
    class Guarding(Guard):
        @hook(order=order)
        def blocks_hit(self, hit: Hit) -> bool:
            return against(hit.use) and _is_turned_away(hit)


_SPREAD = (Target.ALL_FOES, Target.ALL_OTHERS)

guard("quickguard", lambda use: use.priority > 0, Shield.AREA_GUARD)
guard("wideguard", lambda use: use.aim in _SPREAD, Shield.AREA_GUARD)
guard("matblock", lambda use: use.is_attack, Shield.PROTECTION)


@condition("craftyshield")
class CraftyShield(Guard):
    @hook(order=Shield.PROTECTION)
    def blocks_hit(self, hit: Hit) -> bool:
        hit.is_excused = not hit.use.is_attack and hit.use.aim not in (Target.USER, Target.FIELD)
        return hit.is_excused


@move("craftyshield")
class Guards(MoveRule):
    def fails(self, use: MoveUse) -> bool:
        return not use.battle.queue


@move("quickguard", "wideguard")
class GuardsAndStalls(Guards):
    """It never fails for being repeated, but it makes a Protect after it likelier to."""

    def on_hit(self, hit: Hit) -> None:
        add_volatile(hit.user, Stalling, hit.use)


@move("matblock")
class MatBlock(Guards):
    def fails(self, use: MoveUse) -> bool:
        return not is_first_action(use) or super().fails(use)
