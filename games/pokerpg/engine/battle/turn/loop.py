"""One turn, top to bottom."""

from collections.abc import Mapping

from games.pokerpg.engine.battle.changes.conditions import restore_route
from games.pokerpg.engine.battle.changes.presence import (
    fill_slots,
    settle_exits,
    settle_faints,
    update_speeds,
)
from games.pokerpg.engine.battle.events import Event, TurnStarted
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.luck import FixedLuck, Luck
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter, TurnRecord
from games.pokerpg.engine.battle.state.move_use import MoveUse, Precedence
from games.pokerpg.engine.battle.turn.actions import Action, Flee, Intervene, Intervention, UseMove
from games.pokerpg.engine.battle.turn.fleeing import flee
from games.pokerpg.engine.battle.turn.residuals import run_residuals
from games.pokerpg.engine.battle.turn.using import locked_move, take_action

_NO_LUCK = FixedLuck()


def run_turn(battle: Battle, actions: Mapping[int, Action], luck: Luck) -> list[Event]:
    battle.luck = luck
    battle.events.append(TurnStarted(battle.turn))
    update_speeds(battle)
    for fighter in battle.fielded:
        fighter.stint.turns += 1
        _queue_move(fighter, actions.get(fighter.uid))
    _act_before_moves(battle, actions)
    while battle.queue and not battle.outcome:
        take_action(_next_move(battle))
        _settle(battle)
    if not battle.outcome:
        run_residuals(battle)
        _settle(battle)
    if not battle.outcome:
        restore_route(battle)
        fill_slots(battle)
        _turn_the_page(battle)
    return hand_over(battle)


def hand_over(battle: Battle) -> list[Event]:
    """Give up the events so far, and keep nothing that a save would not."""
    events, battle.events = battle.events, []
    battle.queue, battle.moves_this_turn, battle.luck = [], [], _NO_LUCK
    return events


def update_priority(use: MoveUse) -> None:
    use.priority = use.move.priority
    use.rule.modify_priority(use)
    use.battle.hooks.tell(Effect.modify_priority, use.user, use.target, use)


def _queue_move(fighter: Fighter, action: Action | None) -> None:
    battle = fighter.battle
    if locked := locked_move(fighter):
        action = UseMove(locked, fighter.stint.last_target)
    if isinstance(action, UseMove):
        target = None if action.target is None else battle.fighter(action.target)
        use = MoveUse(fighter, action.move_id, target)
        battle.hooks.tell(Effect.on_move_chosen, fighter, target, use)
        battle.queue.append(use)


def _act_before_moves(battle: Battle, actions: Mapping[int, Action]) -> None:
    by_speed = battle.by_speed
    for fighter in by_speed:
        action = actions.get(fighter.uid)
        if battle.outcome or not fighter.is_standing:
            continue
        if isinstance(action, Intervene):
            action.act(Intervention(battle))
            _settle(battle)
        elif isinstance(action, Flee):
            flee(fighter)
    if battle.outcome:
        return
    battle.hooks.tell_everyone(Effect.before_moves)
    for fighter in by_speed:
        if use := battle.queued_move(fighter):
            use.rule.before_moves(use)
    _settle(battle)


def _next_move(battle: Battle) -> MoveUse:
    """The order is worked out anew after every action, so a change of speed counts at once."""
    queue = battle.queue
    update_speeds(battle)
    for use in queue:
        update_priority(use)
    if len(queue) == 1:
        return queue.pop()
    claims = [_claim(use) for use in queue]
    best = max(claims)
    use = battle.luck.pick([use for use, claim in zip(queue, claims, strict=True) if claim == best])
    queue.remove(use)
    return use


def _claim(use: MoveUse) -> tuple[int, int, int, int]:
    precedence = use.precedence
    out_of_bracket = precedence if abs(precedence) == Precedence.NEXT else 0
    return out_of_bracket, use.priority, precedence, use.user.speed


def _settle(battle: Battle) -> None:
    settle_faints(battle)
    if not battle.outcome:
        battle.hooks.tell_everyone(Effect.on_update)
        settle_faints(battle)
        settle_exits(battle)


def _turn_the_page(battle: Battle) -> None:
    battle.turn += 1
    for fighter in battle.fielded:
        fighter.stint.last_result = fighter.this_turn.result
        fighter.this_turn = TurnRecord()
