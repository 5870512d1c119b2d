"""Tells a journey's open sockets that it changed."""

from typing import Literal, TypedDict
from uuid import UUID

from django.db import transaction

from games.site.broadcast import broadcast


class JourneyChanged(TypedDict):
    type: Literal["journey.changed"]
    #: None once the journey is deleted.
    revision: int | None


def group_of(journey_id: UUID) -> str:
    return f"journey.{journey_id.hex}"


def announce_change(journey_id: UUID, revision: int | None) -> None:
    """Only the number travels: most journeys have one socket, which already has the state."""
    event = JourneyChanged(type="journey.changed", revision=revision)

    def send() -> None:
        broadcast(group_of(journey_id), event)

    # A failure of the channel layer must not make a saved command look refused.
    transaction.on_commit(send, robust=True)


def announce_due(journey_id: UUID) -> None:
    """The clock has brought something that opening the journey will play."""
    broadcast(group_of(journey_id), {"type": "journey.due"})
