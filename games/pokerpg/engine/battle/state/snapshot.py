"""A battle as it stands, to go back to as often as needed."""

from collections.abc import Iterator
from itertools import compress
from operator import ne
from typing import TypeVar

from games.pokerpg.engine.battle.state.battle import Battle

T = TypeVar("T")

_CONTAINERS = (list, dict)
#: By class, the attributes that may hold a container. Looking at all of them is what costs most.
_MAY_CONTAIN: dict[type, list[str]] = {}


def _learn_containers(part: object) -> list[str]:
    if type(part) not in _MAY_CONTAIN:
        kinds = (*_CONTAINERS, type(None))
        _MAY_CONTAIN[type(part)] = [name for name, v in vars(part).items() if type(v) in kinds]
    return _MAY_CONTAIN[type(part)]


class Snapshot:
    """Leaving it as a context undoes what was done since it was taken.

    A move changes little, and comparing is cheaper than copying, so only what differs is put back.
    """

    def __init__(self, battle: Battle) -> None:
        fighters = battle.fighters
        parts: list[object] = [battle, battle.hooks, *battle.sides, *battle.field_conditions]
        parts += battle.ours.conditions + battle.theirs.conditions
        for fighter in fighters:
            parts += (fighter, fighter.stint, fighter.this_turn, *fighter.effects)
        self._pokemon = [fighter.pokemon for fighter in fighters]
        self._health = [(p.hp, p.status, p.sleep_turns, p.item) for p in self._pokemon]
        self._pp = [
            (move, move.pp) for each in fighters for move in each.moves + each.pokemon.moves
        ]
        dicts: list[dict[str, object]] = []
        lists = [each.moves for each in self._pokemon]
        for part in parts:
            dicts.append(attributes := vars(part))
            for name in _MAY_CONTAIN.get(type(part)) or _learn_containers(part):
                value = attributes[name]
                if type(value) is list:
                    lists.append(value)
                elif type(value) is dict:
                    dicts.append(value)
        self._dicts, self._saved_dicts = dicts, [each.copy() for each in dicts]
        self._lists, self._saved_lists = lists, [each.copy() for each in lists]

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        for entries, saved_entries in _changed(self._dicts, self._saved_dicts):
            entries.clear()
            entries.update(saved_entries)
        for items, saved_items in _changed(self._lists, self._saved_lists):
            items[:] = saved_items
        for each, health in zip(self._pokemon, self._health, strict=True):
            each.hp, each.status, each.sleep_turns, each.item = health
        for move, left in self._pp:
            move.pp = left


def _changed(present: list[T], saved: list[T]) -> Iterator[tuple[T, T]]:
    return compress(zip(present, saved, strict=True), map(ne, present, saved))
