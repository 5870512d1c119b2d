"""Starting and ending volatiles, side and field conditions, weather and terrain.

A condition is named by its class or its id. Starting one returns it, or None if nothing came of it.
"""

from typing import TypeVar, overload

from games.pokerpg.engine.battle.changes.statuses import is_immune, is_main_effect
from games.pokerpg.engine.battle.events import Kind, Noted
from games.pokerpg.engine.battle.hooks.effect import (
    Cause,
    Condition,
    Effect,
    FieldCondition,
    GameRule,
    SideCondition,
    TerrainCondition,
    Volatile,
    WeatherCondition,
)
from games.pokerpg.engine.battle.hooks.registry import effect_class
from games.pokerpg.engine.battle.state.battle import Battle, Side
from games.pokerpg.engine.battle.state.fighter import Fighter

C = TypeVar("C", bound=Condition)
V = TypeVar("V", bound=Volatile)

ROUTE = GameRule("route")


@overload
def add_volatile(target: Fighter, which: type[V], cause: Cause) -> V | None: ...
@overload
def add_volatile(target: Fighter, which: str, cause: Cause) -> Volatile | None: ...
def add_volatile(target: Fighter, which: type[Volatile] | str, cause: Cause) -> Volatile | None:
    volatile_id = which if isinstance(which, str) else which.id
    if not target.is_standing:
        return None
    if present := target.volatiles.get(volatile_id):
        return present if present.restart(cause) else None
    if is_immune(target, volatile_id):
        return None
    battle = target.battle
    consult = battle.hooks.veto if is_main_effect(cause) else battle.hooks.ask
    if consult(Effect.blocks_volatile, target, cause.actor, target, volatile_id, cause):
        return None
    volatile = _create(Volatile, volatile_id, cause, battle, target.side, target)
    if volatile:
        target.volatiles[volatile_id] = volatile
        _start(volatile, cause)
    return volatile


def remove_volatile(target: Fighter, which: type[Volatile] | str) -> bool:
    volatile = target.volatiles.get(which if isinstance(which, str) else which.id)
    if volatile is None or not target.hp:
        return False
    end(volatile)
    return True


def add_side_condition(
    side: Side, condition_id: str, cause: Cause, slot: int | None = None
) -> SideCondition | None:
    if present := side.condition(condition_id, slot):
        return present if present.restart(cause) else None
    condition = _create(SideCondition, condition_id, cause, side.battle, side)
    if condition:
        condition.slot = slot
        side.conditions.append(condition)
        _start(condition, cause)
        side.battle.hooks.tell_everyone(Effect.after_side_condition, condition)
    return condition


def add_field_condition(battle: Battle, condition_id: str, cause: Cause) -> FieldCondition | None:
    if present := battle.condition(condition_id):
        return present if present.restart(cause) else None
    condition = _create(FieldCondition, condition_id, cause, battle)
    if condition:
        battle.conditions.append(condition)
        _start(condition, cause)
    return condition


def set_weather(battle: Battle, weather_id: str, cause: Cause) -> WeatherCondition | None:
    if battle.sky and battle.sky.id == weather_id:
        return None
    if battle.hooks.ask_everyone(Effect.blocks_weather, weather_id):
        return None
    weather = _create(WeatherCondition, weather_id, cause, battle)
    if weather:
        if battle.sky:
            discard(battle.sky)
        battle.sky = weather
        _start(weather, cause)
        battle.hooks.tell_everyone(Effect.after_weather_change)
    return weather


def set_terrain(battle: Battle, terrain_id: str, cause: Cause) -> TerrainCondition | None:
    if battle.ground and battle.ground.id == terrain_id:
        return None
    terrain = _create(TerrainCondition, terrain_id, cause, battle)
    if terrain:
        if battle.ground:
            discard(battle.ground)
        battle.ground = terrain
        _start(terrain, cause)
        battle.hooks.tell_everyone(Effect.after_terrain_change)
    return terrain


def restore_route(battle: Battle) -> None:
    """Bring back the route's own weather and terrain wherever there is no other."""
    if battle.rules.weather and not battle.sky:
        set_weather(battle, battle.rules.weather.value, ROUTE)
    if battle.rules.terrain and not battle.ground:
        set_terrain(battle, battle.rules.terrain.value, ROUTE)


def end(condition: Condition) -> None:
    """End any condition, with its "end" line and its `on_end`."""
    if not condition.is_in_play:
        return
    discard(condition)
    _note(condition, "end")
    condition.on_end()
    if condition.kind is Kind.WEATHER:
        condition.battle.hooks.tell_everyone(Effect.after_weather_change)
    elif condition.kind is Kind.TERRAIN:
        condition.battle.hooks.tell_everyone(Effect.after_terrain_change)


def discard(condition: Condition) -> None:
    """Drop any condition as if it had never been."""
    battle = condition.battle
    if not condition.is_in_play:
        return
    battle.hooks.remove(condition)
    if isinstance(condition, Volatile):
        del condition.holder.volatiles[condition.id]
    elif isinstance(condition, SideCondition):
        condition.side.conditions.remove(condition)
    elif condition is battle.sky:
        battle.sky = None
    elif condition is battle.ground:
        battle.ground = None
    elif isinstance(condition, FieldCondition):
        battle.conditions.remove(condition)


def _create(
    base: type[C],
    condition_id: str,
    cause: Cause,
    battle: Battle,
    side: Side | None = None,
    holder: Fighter | None = None,
) -> C | None:
    condition = effect_class(base.kind, condition_id)()
    assert isinstance(condition, base)
    actor = cause.actor
    condition.source_uid = actor.uid if actor else None
    condition.turns_left = None if cause is ROUTE else condition.duration
    condition.place(battle, side, holder)
    return battle.bring_in(condition, side, holder) if condition.can_start(cause) else None


def _start(condition: Condition, cause: Cause) -> None:
    holder = cause.actor
    if cause.kind is Kind.ABILITY and holder:
        cause.announce("acts", holder)
    _note(condition, "standing" if cause is ROUTE else "start")
    condition.start(cause)


def _note(condition: Condition, line: str) -> None:
    holder, side = condition.placed_holder, condition.placed_side
    uid, index = holder.uid if holder else None, side.index if side else None
    condition.battle.events.append(Noted(condition.credit, line, uid, condition.source_uid, index))
