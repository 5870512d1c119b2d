"""Spares decoding a state that this same process has just stored. The row remains the truth."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

State = TypeVar("State")


class Decoded(Generic[State]):
    def __init__(self, most: int) -> None:
        self._most = most
        self._latest: OrderedDict[Hashable, tuple[str, State]] = OrderedDict()
        self._lock = Lock()

    def keep(self, key: Hashable, snapshot: str, state: State) -> None:
        """The caller must not touch the state again."""
        with self._lock:
            self._latest[key] = (snapshot, state)
            if len(self._latest) > self._most:
                self._latest.popitem(last=False)

    def take(self, key: Hashable, snapshot: str) -> State | None:
        """It is given out once, so what a refused or failed write did to it goes no further."""
        with self._lock:
            stored, state = self._latest.pop(key, (None, None))
        return state if stored == snapshot else None
