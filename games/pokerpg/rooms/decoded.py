"""Spares decoding a room that this same process has just stored. The row remains the truth."""

from collections import OrderedDict
from threading import Lock

from games.pokerpg.engine.room.state import Room as State

MOST_ROOMS = 256

_latest: OrderedDict[int, tuple[str, State]] = OrderedDict()
_lock = Lock()


def keep(room_id: int, snapshot: str, state: State) -> None:
    """The caller must not touch the state again."""
    with _lock:
        _latest[room_id] = (snapshot, state)
        if len(_latest) > MOST_ROOMS:
            _latest.popitem(last=False)


def take(room_id: int, snapshot: str) -> State | None:
    """It is given out once, so whatever a refused or failed write did to it goes no further."""
    with _lock:
        stored, state = _latest.pop(room_id, (None, None))
    return state if stored == snapshot else None
