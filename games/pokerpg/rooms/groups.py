"""Carries a room's changes to its sockets, in whichever process they are."""

from typing import Literal, TypedDict

from django.db import transaction

from games.site.broadcast import broadcast


class RoomChanged(TypedDict):
    type: Literal["room.changed"]
    revision: int
    #: By seat, the message for that member alone. Whoever has none is no longer in the room.
    texts: dict[str, str]


def group_of(room_id: int) -> str:
    return f"room.{room_id}"


def announce(room_id: int, revision: int, texts: dict[str, str]) -> None:
    """If it is lost, each socket's next heartbeat finds the revision that it missed."""
    event = RoomChanged(type="room.changed", revision=revision, texts=texts)

    def send() -> None:
        broadcast(group_of(room_id), event)

    transaction.on_commit(send, robust=True)
