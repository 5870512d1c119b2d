"""The decorators that give an effect or a move rule its ids."""

from collections.abc import Callable
from typing import TypeVar

from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.effect import (
    MOMENTS,
    Ability,
    Condition,
    Effect,
    Item,
    StatusEffect,
)
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.registry import EFFECTS, INERT, RULES
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES

E = TypeVar("E", bound=Effect)
R = TypeVar("R", bound=MoveRule)

INERT.update({Kind.ABILITY: Ability, Kind.ITEM: Item})

_HOOK_PREFIXES = ("on_", "after_", "before_", "modify_", "blocks_")


def ability(*ids: str) -> Callable[[type[E]], type[E]]:
    _require_known(ids, ABILITIES.__contains__)
    return _declaring(Ability, ids)


def item(*ids: str) -> Callable[[type[E]], type[E]]:
    return _declaring(Item, ids)


def status(*ids: str) -> Callable[[type[E]], type[E]]:
    return _declaring(StatusEffect, ids)


def condition(*ids: str) -> Callable[[type[E]], type[E]]:
    """A volatile, a side or field condition, a weather or a terrain, as its base class says."""
    return _declaring(Condition, ids)


def move(*ids: str) -> Callable[[type[R]], type[R]]:
    _require_known(ids, MOVES.__contains__)

    def declare(cls: type[R]) -> type[R]:
        _refuse_stray_hooks(cls)
        for move_id in ids:
            if move_id in RULES:
                raise ValueError(f"the move {move_id!r} already has a rule")
            RULES[move_id] = cls()
        return cls

    return declare


def _declaring(base: type[Effect], ids: tuple[str, ...]) -> Callable[[type[E]], type[E]]:
    def declare(cls: type[E]) -> type[E]:
        if not issubclass(cls, base):
            raise TypeError(f"{cls.__name__} must derive from {base.__name__}")
        _refuse_stray_hooks(cls)
        for effect_id in ids:
            if (cls.kind, effect_id) in EFFECTS:
                raise ValueError(f"the {cls.kind} {effect_id!r} is declared twice")
            own: type[Effect] = cls if len(ids) == 1 else type(cls.__name__, (cls,), {})
            own.id = effect_id
            EFFECTS[cls.kind, effect_id] = own
        return cls

    return declare


def _require_known(ids: tuple[str, ...], is_known: Callable[[str], bool]) -> None:
    if unknown := [each for each in ids if not is_known(each)]:
        raise ValueError(f"not in the dex: {unknown}")


def _refuse_stray_hooks(cls: type[object]) -> None:
    """A misspelt hook, or an effect's hook on a move rule, would otherwise never be called."""
    for name in vars(cls):
        looks_like_hook = name.startswith(_HOOK_PREFIXES) or name in MOMENTS
        if looks_like_hook and not any(hasattr(parent, name) for parent in cls.__bases__):
            raise TypeError(f"{cls.__name__}.{name} is not a moment that it can hook")
