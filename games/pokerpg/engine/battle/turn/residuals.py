"""The end of a turn: lingering effects act, and timed ones run out."""

from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.changes.presence import judge, settle_faints, update_speeds
from games.pokerpg.engine.battle.hooks.dispatch import Listener
from games.pokerpg.engine.battle.hooks.effect import Condition, Effect, WeatherCondition
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter


def run_residuals(battle: Battle) -> None:
    hooks = battle.hooks
    update_speeds(battle)
    due: list[tuple[Listener, Fighter | None]] = [
        (listener, None) for listener in hooks.index.get(Effect.end_of_turn, ())
    ]
    if Effect.end_of_turn_for in hooks.index:
        for fighter in battle.fielded:
            due += [
                (each, fighter) for each in hooks.listeners(Effect.end_of_turn_for, fighter, None)
            ]
    due.sort(key=_place)
    for listener, visited in due:
        if not listener.effect.is_in_play:
            continue
        if visited is None and _runs_out(listener.effect):
            # Those whose time is up together fall together.
            judge(battle)
        else:
            _act(listener, visited)
            settle_faints(battle)
        if battle.outcome:
            return


def _place(entry: tuple[Listener, Fighter | None]) -> tuple[int, int, tuple[int, int]]:
    listener, visited = entry
    return (listener.rank, -visited.speed, listener.tiebreak) if visited else listener.by_speed()


def _runs_out(effect: Effect) -> bool:
    if not isinstance(effect, Condition) or effect.turns_left is None:
        return False
    effect.turns_left -= 1
    if is_over := effect.turns_left <= 0:
        end(effect)
    return is_over


def _act(listener: Listener, visited: Fighter | None) -> None:
    effect = listener.effect
    if visited:
        if visited.is_standing and listener.is_live:
            listener.call(visited)
    # A weather that nobody feels still runs its course.
    elif effect.is_heard or isinstance(effect, WeatherCondition):
        listener.call()
