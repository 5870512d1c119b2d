"""Raising and lowering stat stages."""

from collections.abc import Mapping

from games.pokerpg.engine.battle.events import StageChanged
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE, Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.battle.state.pending import StageChange
from games.pokerpg.engine.dex.moves import STAGED, Staged


def boost(
    target: Fighter, stages: Mapping[Staged, int], cause: Cause, source: Fighter | None = None
) -> bool:
    """Raise or lower, as far as effects and the limits allow. Says whether any stage moved."""
    if not target.is_standing or target.side.opposite.is_beaten:
        return False
    hooks = target.battle.hooks
    source = source or cause.actor
    change = StageChange(target, cause, source, dict(stages))
    hooks.tell(Effect.modify_stages, target, source, change)
    change.stages = {stat: _room(target, stat, by) for stat, by in change.stages.items() if by}
    hooks.tell(Effect.guard_stages, target, source, change)
    has_moved = False
    for stat, wanted in change.stages.items():
        by = _room(target, stat, wanted)
        target.stages[stat] += by
        if by or (isinstance(cause, MoveUse) and not cause.is_attack):
            event = StageChanged(target.uid, stat, by, target.stages[stat], cause.credit)
            target.battle.events.append(event)
        if by:
            has_moved = True
            target.this_turn.stats_rose |= by > 0
            target.this_turn.stats_fell |= by < 0
            hooks.tell(Effect.after_each_stage, target, source, change, stat)
    hooks.tell(Effect.after_stages, target, source, change)
    return has_moved


def set_stages(target: Fighter, stages: Mapping[Staged, int], cause: Cause) -> None:
    """Set stages outright, unseen by effects."""
    for stat in STAGED:
        if stat in stages and (by := stages[stat] - target.stages[stat]):
            target.stages[stat] += by
            event = StageChanged(target.uid, stat, by, stages[stat], cause.credit, is_quiet=True)
            target.battle.events.append(event)


def _room(target: Fighter, stat: Staged, by: int) -> int:
    stage = target.stages[stat]
    return max(-MAX_STAGE, min(MAX_STAGE, stage + by)) - stage
