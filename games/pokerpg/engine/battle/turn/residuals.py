"""The end of a turn: lingering effects act, and timed ones run out."""

from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.changes.presence import settle_faints, update_speeds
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
        if visited is None:
            _act_or_expire(listener)
        elif visited.is_standing and listener.is_live:
            listener.call(visited)
        settle_faints(battle)
        if battle.outcome:
            return


def _place(entry: tuple[Listener, Fighter | None]) -> tuple[int, int, tuple[int, int]]:
    listener, visited = entry
    return (listener.rank, -visited.speed, listener.tiebreak) if visited else listener.by_speed()


def _act_or_expire(listener: Listener) -> None:
    effect = listener.effect
    if isinstance(effect, Condition) and effect.turns_left is not None:
        effect.turns_left -= 1
        if effect.turns_left <= 0:
            end(effect)
            return
    # A weather that nobody feels still runs its course.
    if effect.is_heard or isinstance(effect, WeatherCondition):
        listener.call()
