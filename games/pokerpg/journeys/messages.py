"""What a client and the server say to each other, alike over HTTP and over the socket."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated, ClassVar, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.journey.setup import Setup
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.engine.views.journey import JourneyView, Summary


class StrictMessage(BaseModel):
    # The engine's dataclasses inherit this configuration from the message that holds them.
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)
    #: A command takes about 150 bytes.
    max_bytes: ClassVar[int] = 4096


class IdentifiedMessage(StrictMessage):
    id: UUID = Field(description="Made up by the client. A retry sends the same one.")


class ClientMessage(IdentifiedMessage):
    hour: int = Field(ge=0, le=23, description="The hour of day where the player is.")


class StartRequest(ClientMessage):
    """Start a journey."""

    setup: Setup


class CommandRequest(ClientMessage):
    """Play one command."""

    type: Literal["command"] = "command"
    revision: int = Field(ge=0, description="The revision on which the command was chosen.")
    command: Annotated[Command, Field(discriminator="kind")]


class TourRequest(StrictMessage):
    """Every command given so far in the tutorial, which takes about ten."""

    commands: list[Annotated[Command, Field(discriminator="kind")]] = Field(max_length=20)


@dataclass(frozen=True, slots=True, kw_only=True)
class Checkpoint:
    """A state from which a device may play on with no network. Only the server can make one."""

    journey: UUID
    player: int
    #: None for a seed: a journey that has yet to begin.
    revision: int | None
    pack: int
    rules: str
    #: Compressed JSON, in base 64.
    save: str
    seal: str


@dataclass(frozen=True, slots=True, kw_only=True)
class StateMessage:
    """A journey as it is now."""

    type: Literal["state"] = "state"
    journey: UUID
    revision: int
    #: That of the latest command. Any later one is a change from outside.
    played_revision: int
    pack: int
    view: JourneyView
    summary: Summary
    #: None for a daily challenge, whose seed is a secret, a sandbox, and a journey in a room.
    checkpoint: Checkpoint | None
    #: In a triager's sandbox, the number of the report.
    copy_of: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedMessage:
    """The request with this id is saved: what it made happen, and the journey as it is now."""

    type: Literal["played"] = "played"
    id: UUID
    beats: list[Beat]
    state: StateMessage


class RefusalCode(StrEnum):
    MALFORMED = "malformed"
    TOO_LARGE = "too_large"
    NOT_FOUND = "not_found"
    STALE = "stale"
    ID_REUSED = "id_reused"
    ILLEGAL = "illegal"
    TOO_MANY_JOURNEYS = "too_many_journeys"
    TOO_FAST = "too_fast"
    SERVER_ERROR = "server_error"


@dataclass(frozen=True, slots=True, kw_only=True)
class RefusedMessage:
    """Nothing was changed. `message` is for the player; `state` comes with a stale refusal."""

    type: Literal["refused"] = "refused"
    id: UUID | None
    code: RefusalCode
    message: str
    state: StateMessage | None


@dataclass(frozen=True, slots=True, kw_only=True)
class JourneyCard:
    id: UUID
    started_at: datetime
    played_at: datetime
    summary: Summary
    has_ready_egg: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class JourneyList:
    """Last played first. `limit` is how many may be under way at once."""

    under_way: list[JourneyCard]
    finished: list[JourneyCard]
    limit: int
    #: Why another cannot be started now.
    no_room: str | None


ServerMessage = StateMessage | PlayedMessage | RefusedMessage
