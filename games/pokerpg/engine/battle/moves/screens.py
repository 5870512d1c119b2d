"""Moves that shelter a whole side, and those that tear the shelter down."""

from collections.abc import Callable, Iterable

from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X0_67, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, SideCondition
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.requirements import needs
from games.pokerpg.engine.battle.moves.attacks.surroundings import SNOWY
from games.pokerpg.engine.battle.state.battle import Side
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import Affliction, StageChange

SCREENS = ("reflect", "lightscreen", "auroraveil")


def clear_side(side: Side, condition_ids: Iterable[str]) -> bool:
    found = [each for each in map(side.condition, condition_ids) if each]
    for each in found:
        end(each)
    return bool(found)


def screen(condition_id: str, against: Callable[[Hit], bool]) -> None:
    @condition(condition_id)
    class Screen(SideCondition):
        duration = 5

        def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
            if against(hit) and not (hit.is_critical or hit.use.infiltrates):
                damage.times(X0_67 if self.battle.is_group else X0_5)


def _is_unscreened(hit: Hit) -> bool:
    return not hit.target.side.condition("reflect" if hit.use.is_physical else "lightscreen")


screen("reflect", lambda hit: hit.use.is_physical)
screen("lightscreen", lambda hit: hit.use.is_special)
screen("auroraveil", _is_unscreened)
needs("auroraveil", that=lambda use: use.battle.weather in SNOWY)


@move("brickbreak", "psychicfangs")
class BreaksScreens(MoveRule):
    def before_strikes(self, hit: Hit) -> None:
        clear_side(hit.target.side, SCREENS)


def _is_kept_out(target: Fighter, cause: Cause, source: Fighter | None) -> bool:
    if source is None or source is target:
        return False
    return not (isinstance(cause, MoveUse) and cause.infiltrates and source.side is not target.side)


@condition("safeguard")
class Safeguard(SideCondition):
    duration = 5

    def blocks_status(self, affliction: Affliction) -> bool:
        cause = affliction.cause
        return cause.id != "yawn" and _is_kept_out(affliction.target, cause, affliction.source)

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id in ("confusion", "yawn") and _is_kept_out(fighter, cause, cause.actor)


@condition("mist")
class Mist(SideCondition):
    duration = 5

    def guard_stages(self, change: StageChange) -> None:
        kept = {stat: by for stat, by in change.stages.items() if by >= 0}
        if kept != change.stages and _is_kept_out(change.target, change.cause, change.source):
            change.stages = kept
            self.announce("guard_stages", change.target)


@condition("luckychant")
class LuckyChant(SideCondition):
    duration = 5

    def blocks_critical(self, hit: Hit) -> bool:
        return True


@condition("tailwind")
class Tailwind(SideCondition):
    duration = 4

    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        speed.times(X2)
