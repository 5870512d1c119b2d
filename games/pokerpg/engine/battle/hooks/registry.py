"""Finds effects and move rules by id. They are declared with the decorators in `declare`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.dex.moves import MOVES, Payload
from games.pokerpg.engine.discovery import import_all

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.hooks.effect import Effect

EFFECTS: dict[tuple[Kind, str], type[Effect]] = {}
RULES: dict[str, MoveRule] = {}
#: What stands in for an ability or item that does nothing in battle.
INERT: dict[Kind, type[Effect]] = {}

_DATA_ALONE = MoveRule()


@cache
def load_declarations() -> None:
    for package in ("conditions", "moves", "abilities", "items", "gimmicks", "bosses", "saga"):
        import_all(f"games.pokerpg.engine.battle.{package}")


def is_declared(kind: Kind, effect_id: str) -> bool:
    load_declarations()
    return (kind, effect_id) in EFFECTS


@cache
def effect_class(kind: Kind, effect_id: str) -> type[Effect]:
    if is_declared(kind, effect_id):
        return EFFECTS[kind, effect_id]
    if kind not in INERT:
        raise LookupError(f"no {kind} is declared as {effect_id!r}")
    return type(effect_id, (INERT[kind],), {"id": effect_id})


@cache
def rule_of(move_id: str) -> MoveRule:
    load_declarations()
    return RULES.get(move_id, _DATA_ALONE)


@cache
def is_implemented(move_id: str) -> bool:
    """Whether the move does here all that it should."""
    move = MOVES.get(move_id)
    if move is None or (move.needs_rule and rule_of(move_id) is _DATA_ALONE):
        return False
    replaced = move.on_target if rule_of(move_id).replaces_payload else None
    return all(_is_playable(payload) for payload in move.payloads if payload is not replaced)


def is_ability_implemented(ability_id: str) -> bool:
    return is_declared(Kind.ABILITY, ability_id)


def is_item_implemented(item_id: str) -> bool:
    return is_declared(Kind.ITEM, item_id)


def _is_playable(payload: Payload) -> bool:
    named = (
        (Kind.VOLATILE, payload.volatile),
        (Kind.SIDE, payload.side_condition),
        (Kind.SIDE, payload.slot_condition),
        (Kind.FIELD, payload.field_condition),
        (Kind.WEATHER, payload.weather),
        (Kind.TERRAIN, payload.terrain),
    )
    return all(is_declared(kind, name) for kind, name in named if name)
