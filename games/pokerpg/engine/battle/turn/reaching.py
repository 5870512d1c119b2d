"""The checks that a move must pass to reach each target."""

from games.pokerpg.engine.battle.changes.statuses import POWDER, is_immune_by_type
from games.pokerpg.engine.battle.events import Dodged, Unaffected
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.turn.damage import counted_stage, is_type_immune
from games.pokerpg.engine.dex.moves import Precision, Target


def reached(hits: list[Hit]) -> list[Hit]:
    """Every target goes through one check before any goes through the next."""
    for passes in (_is_within_reach, _is_unblocked, _is_affected, _is_on_target):
        hits = [hit for hit in hits if passes(hit)]
    return hits


def is_exposed(hit: Hit) -> bool:
    """For a move on the whole field: the target is neither hidden from it nor shielded."""
    return _is_within_reach(hit) and _is_unblocked(hit)


def accuracy_of(hit: Hit) -> int | None:
    """In percent; None cannot miss."""
    use, user, target, hooks = hit.use, hit.user, hit.target, hit.battle.hooks
    if use.accuracy is None or (use.aim is Target.USER and not use.is_attack):
        return None
    if _never_misses(hit) or hooks.ask(Effect.cannot_dodge, target, user, hit):
        return None
    exact = use.rule.accuracy(hit)
    if exact is not None:
        return exact
    accuracy = hooks.modified(Effect.modify_accuracy, user, target, hit, use.accuracy)
    stage = counted_stage(hit, user, Precision.ACCURACY)
    if not use.ignores_evasion:
        stage -= counted_stage(hit, target, Precision.EVASION)
    if stage >= 0:
        return accuracy * (3 + min(stage, MAX_STAGE)) // 3
    return accuracy * 3 // (3 + min(-stage, MAX_STAGE))


def rolls_a_hit(hit: Hit) -> bool:
    accuracy = accuracy_of(hit)
    return accuracy is None or hit.battle.luck.hits(accuracy)


def _never_misses(hit: Hit) -> bool:
    hooks = hit.battle.hooks
    return hit.use.never_misses or bool(hooks.ask(Effect.never_misses, hit.user, hit.target, hit))


def _is_within_reach(hit: Hit) -> bool:
    is_hidden = hit.battle.hooks.ask(Effect.is_out_of_reach, hit.target, hit.user, hit)
    if is_hidden and not _never_misses(hit):
        hit.battle.events.append(Dodged(hit.target.uid))
        return False
    return True


def _is_unblocked(hit: Hit) -> bool:
    return not hit.battle.hooks.veto(Effect.blocks_hit, hit.target, hit.user, hit)


def _is_affected(hit: Hit) -> bool:
    use, target = hit.use, hit.target
    if (
        is_type_immune(hit)
        or (POWDER in use.flags and not hit.is_on_self and is_immune_by_type(target, POWDER))
        or use.rule.is_unaffected(hit)
        or hit.battle.hooks.ask(Effect.is_unaffected, target, hit.user, hit)
    ):
        hit.battle.events.append(Unaffected(target.uid))
        return False
    return True


def _is_on_target(hit: Hit) -> bool:
    if rolls_a_hit(hit):
        return True
    hit.battle.events.append(Dodged(hit.target.uid))
    return False
