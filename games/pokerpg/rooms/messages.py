"""What a client and the server say about rooms, alike over HTTP and over the socket."""

from dataclasses import dataclass
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from accounts.cards import PlayerCard
from games.pokerpg.engine.room.commands import RoomCommand, RoomMode
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.beats import Beat, Line
from games.pokerpg.engine.views.room import Listing, Ring, RoomView
from games.pokerpg.journeys.messages import IdentifiedMessage


class RoomRequest(IdentifiedMessage):
    command: Annotated[RoomCommand, Field(discriminator="kind")]


@dataclass(frozen=True, slots=True)
class SeatCard:
    seat: int
    card: PlayerCard


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomMessage:
    """The room as one member sees it."""

    type: Literal["room"] = "room"
    revision: int
    view: RoomView
    cards: list[SeatCard]
    #: What led here from the revision before.
    beats: list[Beat]
    #: None where it has not changed since the revision before.
    ring: Ring | None
    #: The latest fight's lines. Only a message that stands on its own has them.
    log: list[Line] | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DoneMessage:
    """The request with this id is saved. What it changed comes as a `room` message."""

    type: Literal["done"] = "done"
    id: UUID


@dataclass(frozen=True, slots=True)
class ModeChoice:
    mode: RoomMode
    tag: Tag


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomDirectory:
    #: What a new room may be.
    modes: list[ModeChoice]
    public: list[Listing]
    #: Those in which the player has a seat.
    mine: list[Listing]
    wins: int
    losses: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Belonging:
    """Something that a player could bring. `id` goes into the command that brings it."""

    id: str
    name: str
    look: Look
    level: int
    detail: str = ""
    refusal: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Belongings:
    journeys: list[Belonging]
    guests: list[Belonging]
    famers: list[Belonging]
    most_famers: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Invitation:
    sender: PlayerCard
    room: Listing


@dataclass(frozen=True, slots=True, kw_only=True)
class Invitations:
    type: Literal["invitations"] = "invitations"
    invitations: list[Invitation]
