"""What a device and the server say to each other about offline play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar
from uuid import UUID

from pydantic import Field

from games.pokerpg.engine.journey.entries import Moment
from games.pokerpg.engine.journey.setup import Setup
from games.pokerpg.engine.offline.career import CareerCopy
from games.pokerpg.engine.offline.plausibility import END_OF_TIME
from games.pokerpg.engine.views.career import CareerView
from games.pokerpg.engine.views.creation import CreationView
from games.pokerpg.journeys.messages import Checkpoint, JourneyCard, JourneyList, StrictMessage

MOST_STEPS_A_BATCH = 200
MOST_STEPS_A_QUEUE = 1_000_000


class Timed(StrictMessage):
    now: int = Field(ge=0, le=END_OF_TIME, description="The device's clock, in Unix seconds.")
    hour: int = Field(ge=0, le=23)

    @property
    def moment(self) -> Moment:
        return Moment(self.now, self.hour)


class Outset(Timed):
    """The choices with which a journey was started from a seed."""

    setup: Setup


class QueuedStep(Timed):
    id: UUID
    move: str = Field(
        max_length=4096,
        description="A command, as JSON text: one of an older release may no longer parse.",
    )
    fingerprint: int = Field(description="Of the state that the step led to on the device.")


class Batch(StrictMessage):
    """Part of a queue. Sending any part again is harmless."""

    max_bytes: ClassVar = 1 << 20

    queue: UUID = Field(description="Made up by the device, and the same in all its batches.")
    base: Checkpoint = Field(description="Where the queue begins.")
    outset: Outset | None = Field(description="Needed if, and only if, the base is a seed.")
    offset: int = Field(ge=0, le=MOST_STEPS_A_QUEUE, description="How many steps precede these.")
    steps: Annotated[list[QueuedStep], Field(max_length=MOST_STEPS_A_BATCH)]
    length: int = Field(ge=0, le=MOST_STEPS_A_QUEUE, description="Of the whole queue.")
    snapshot: str = Field(description="The device's state after all of it, in case replay fails.")
    is_from_file: bool


class Remark(StrEnum):
    FORKED = "forked"
    #: From a journey that was deleted, or is another player's.
    COPIED = "copied"
    #: The rules changed, and the device's state was taken on trust.
    TRUSTED = "trusted"
    #: A step did not replay, and the rest of the queue was dropped.
    CUT = "cut"


@dataclass(frozen=True, slots=True, kw_only=True)
class BatchReceipt:
    #: How many of the queue's steps are saved. The next batch begins there.
    taken: int
    #: The rest of the queue is of no use.
    is_cut: bool
    #: The journey after the last step taken, which may be a new one.
    head: Checkpoint
    #: None if the journey has been deleted since.
    card: JourneyCard | None
    #: What the player must be told.
    warnings: list[str]
    prizes: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class ForkLine:
    card: JourneyCard
    seconds_played: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Fork:
    #: The line that reached the server first, and the one that became a copy.
    first: ForkLine
    second: ForkLine


@dataclass(frozen=True, slots=True, kw_only=True)
class Kit:
    """All that a device needs of a player, to go on with no network."""

    player: int
    #: The server's clock, by which the device corrects its own.
    now: int
    rules: str
    pack: int
    journeys: JourneyList
    checkpoints: list[Checkpoint]
    seeds: list[Checkpoint]
    creation: CreationView
    career: CareerCopy
    records: CareerView
    forks: list[Fork]


@dataclass(frozen=True, slots=True, kw_only=True)
class RegionPictures:
    id: str
    name: str
    species: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class PictureList:
    regions: list[RegionPictures]
    items: list[str]
