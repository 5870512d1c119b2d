"""Using a move, from the user's turn coming up to the last of its aftermath."""

from games.pokerpg.engine.battle.changes.health import knock_out
from games.pokerpg.engine.battle.changes.presence import judge, settle_faints
from games.pokerpg.engine.battle.events import MoveFailed, MoveUsed
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, GameRule
from games.pokerpg.engine.battle.state.fighter import Fighter, MoveResult
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.reaching import reached
from games.pokerpg.engine.battle.turn.striking import deliver, land, land_on_area
from games.pokerpg.engine.battle.turn.targeting import AT_AREA, settle_target, targets_of
from games.pokerpg.engine.dex.moves import STRUGGLE, SelfDestruct, Target

PP = GameRule("pp")
TARGETS = GameRule("targets")


def locked_move(fighter: Fighter) -> str | None:
    for lock in fighter.battle.hooks.each(Effect.locked_move, fighter, None):
        if move_id := lock(fighter):
            return move_id
    return None


def take_action(use: MoveUse) -> None:
    """A move as its user's action. One with a `caller` is extra, and costs no PP."""
    battle, user, hooks = use.battle, use.user, use.battle.hooks
    user.stint.actions += 1
    if use.caller is None:
        use = _replaced(use)
    battle.active_move = use
    if hooks.veto(Effect.prevents_move, user, use.target, use):
        hooks.tell(Effect.after_move_prevented, user, use.target, use)
        user.this_turn.result = _result(use)
    elif use.rule.is_interrupted(use) or not (use.caller or _pay_for(use)):
        user.this_turn.result = MoveResult.FAILED
    else:
        use_move(use)
        last = battle.active_move or use
        battle.last_move = last.id
        last.rule.after_move(last)
        hooks.tell(Effect.after_move, user, last.target, last)
        hooks.tell(Effect.after_action, user, last.target, last)
    battle.active_move = None
    settle_faints(battle)
    judge(battle)


def call_move(user: Fighter, move_id: str, caller: Cause, target: Fighter | None = None) -> bool:
    """Use a move in the course of another, as Sleep Talk or Magic Bounce does."""
    battle, outer = user.battle, user.battle.active_move
    use = MoveUse(user, move_id, target)
    use.caller = caller
    if outer:
        use.priority = outer.priority
    has_worked = use_move(use)
    if outer and outer.user is not user:
        battle.active_move = outer
    return has_worked


def use_move(use: MoveUse) -> bool:
    record = use.user.this_turn
    record.result = None
    use.has_worked = _announce_and_run(use)
    use.battle.moves_this_turn.append(use)
    # A move that called another leaves that one's result standing.
    record.result = record.result or _result(use)
    return use.has_worked


def prepare(use: MoveUse) -> None:
    """Settle its target, and let its rule and the effects in play reshape it."""
    user, hooks = use.user, use.battle.hooks
    use.battle.active_move = use
    settle_target(use)
    aim = use.aim
    use.rule.modify_move(use)
    hooks.tell(Effect.modify_type, user, use.target, use)
    hooks.tell(Effect.modify_move, user, use.target, use)
    if use.aim is not aim:
        use.target = None
        settle_target(use)


def hit_targets(use: MoveUse, targets: list[Fighter]) -> bool:
    """All that follows the move's setting off. A delayed move lands through this alone."""
    user, hooks = use.user, use.battle.hooks
    use.is_spread = len(targets) > 1 and not use.splits_strikes
    if not targets or use.rule.fails(use):
        return False
    hooks.tell(Effect.before_hits, user, use.target, use)
    if hooks.veto(Effect.steals_move, user, use.target, use):
        return False
    hits = [Hit(use, target) for target in targets]
    if use.aim in AT_AREA:
        is_blocked = use.aim is not Target.FIELD and hooks.veto(
            Effect.blocks_side_move, targets[0], user, use
        )
        return not is_blocked and land_on_area(hits[0])
    through = reached(hits)
    use.hits = tuple(through)
    if not through:
        use.is_excused = all(hit.is_excused for hit in hits)
        return False
    return land(use, through)


def spend_pp(fighter: Fighter, move_id: str, amount: int = 1) -> int:
    """Returns how many it had to spend."""
    known = fighter.known(move_id)
    if known is None:
        return 0
    spent = min(amount, known.pp)
    known.pp -= spent
    return spent


def _replaced(use: MoveUse) -> MoveUse:
    if use.id != STRUGGLE:
        for replace in use.battle.hooks.each(Effect.replace_move, use.user, None):
            if (move_id := replace(use)) and move_id != use.id:
                instead = MoveUse(use.user, move_id)
                instead.priority = use.priority
                return instead
    return use


def _pay_for(use: MoveUse) -> bool:
    user, stint = use.user, use.user.stint
    use.is_locked_in = locked_move(user) is not None
    if not use.is_locked_in and not spend_pp(user, use.id) and use.id != STRUGGLE:
        PP.announce("exhausted", user, detail=use.id)
        return False
    stint.last_move = user.this_turn.move_id = use.id
    stint.last_target = use.target.uid if use.target else None
    if use.id not in stint.moves_used:
        stint.moves_used.append(use.id)
    return True


def _announce_and_run(use: MoveUse) -> bool:
    user, events = use.user, use.battle.events
    prepare(use)
    name = use.move.name if use.is_empowered else None
    target = use.target.uid if use.target else None
    events.append(MoveUsed(user.uid, use.id, use.type, use.is_attack, name, target))
    told = len(events)
    has_worked = _run(use)
    if not has_worked and len(events) == told:
        events.append(MoveFailed(user.uid))
    return has_worked


def _run(use: MoveUse) -> bool:
    user, hooks = use.user, use.battle.hooks
    targets = targets_of(use)
    if targets:
        use.target = targets[-1]
    elif use.aim is Target.ALLY and not user.allies:
        TARGETS.announce("no_ally", user)
    elif not user.foes:
        TARGETS.announce("no_foe", user)
    _feel_pressure(use, targets)
    if use.rule.stops_move(use) or hooks.veto(Effect.stops_move, user, use.target, use):
        return False
    if use.move.self_destruct is SelfDestruct.ALWAYS:
        knock_out(user, use)
    if not hit_targets(use, targets):
        if targets:
            use.rule.on_failure(use)
        return False
    if use.move.on_user_afterwards:
        deliver(use.move.on_user_afterwards, user, use)
    if not use.skips_aftermath:
        use.rule.after_move_landed(use)
        hooks.tell(Effect.after_move_landed, user, use.target, use)
    return True


def _feel_pressure(use: MoveUse, targets: list[Fighter]) -> None:
    user, hooks = use.user, use.battle.hooks
    paid = use.caller or use
    if (
        Effect.costs_extra_pp not in hooks.index
        or use.is_locked_in
        or not isinstance(paid, MoveUse)
    ):
        return
    if "mustpressure" in use.flags or use.aim is Target.FIELD:
        targets = user.foes
    elif use.aim is Target.FOE_SIDE:
        return
    for target in targets:
        if target.side is not user.side and hooks.ask(Effect.costs_extra_pp, target, user, use):
            spend_pp(user, paid.id)


def _result(use: MoveUse) -> MoveResult:
    if use.has_worked:
        return MoveResult.WORKED
    return MoveResult.EXCUSED if use.is_excused else MoveResult.FAILED
