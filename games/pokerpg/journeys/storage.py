"""Moves the engine's values into rows and out of them."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from typing import cast
from uuid import UUID

from games.pokerpg.content.published import content_of
from games.pokerpg.engine.codec import decode
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.entries import Entry, Origin
from games.pokerpg.engine.journey.nest.care import has_ready_egg, next_egg_at
from games.pokerpg.engine.journey.state import Journey as State
from games.pokerpg.engine.journey.viewing import journey_view, summary
from games.pokerpg.engine.version import rules_version
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.engine.views.journey import Summary
from games.pokerpg.journeys.checkpoints import seal
from games.pokerpg.journeys.decoded import Decoded
from games.pokerpg.journeys.messages import Checkpoint, StateMessage
from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.wire import write
from games.site import statements

_READ = ("snapshot", "revision", "played_revision", "copy_of_id", "declined_pack")
_Read = tuple[str, int, int, int | None, int | None]
_decoded = Decoded[State](most=512)


@dataclass(frozen=True)
class Save:
    """One revision of a journey, with its state decoded."""

    id: UUID
    player_id: int
    revision: int
    played_revision: int
    state: State
    #: The report whose sandbox it is.
    copy_of: int | None = None
    declined_pack: int | None = None

    @classmethod
    def of(cls, row: Journey) -> "Save":
        state = _state_in(row.id, row.snapshot)
        return cls(
            row.id,
            row.player_id,
            row.revision,
            row.played_revision,
            state,
            row.copy_of_id,
            row.declined_pack,
        )

    @classmethod
    def find(cls, player_id: int, journey_id: UUID) -> "Save | None":
        rows = statements.select(Journey, _READ, id=journey_id, player=player_id)
        if not rows:
            return None
        snapshot, revision, played_revision, copy_of, declined_pack = cast(_Read, rows[0])
        state = _state_in(journey_id, snapshot)
        return cls(journey_id, player_id, revision, played_revision, state, copy_of, declined_pack)

    def put_aside(self) -> None:
        """For the journey's next command. The caller must not touch the state again."""
        if not self.state.result:
            _decoded.keep(self.id, self._snapshot, self.state)

    @property
    def content(self) -> Content:
        return content_of(self.state.pack)

    @property
    def daily(self) -> date | None:
        return date.fromisoformat(self.state.daily.day) if self.state.daily else None

    @cached_property
    def _snapshot(self) -> str:
        return write(saves.dump(self.state))

    @cached_property
    def _summary(self) -> Summary:
        return summary(self.state, self.content)

    @cached_property
    def checkpoint(self) -> Checkpoint | None:
        """None for a journey that only the server may play."""
        if self.state.daily or self.state.lent_to or self.copy_of:
            return None
        return seal(self.id, self.player_id, self.revision, self.state.pack, self._snapshot)

    @cached_property
    def message(self) -> StateMessage:
        view = journey_view(self.state, self.content)
        return StateMessage(
            journey=self.id,
            revision=self.revision,
            played_revision=self.played_revision,
            pack=self.state.pack,
            view=view,
            summary=self._summary,
            checkpoint=self.checkpoint,
            copy_of=self.copy_of,
        )

    def columns(self) -> dict[str, object]:
        brief, egg_at = self._summary, next_egg_at(self.state)
        return {
            "snapshot": self._snapshot,
            "revision": self.revision,
            "played_revision": self.played_revision,
            "pack": self.state.pack,
            "summary": write(brief),
            "mode": brief.mode.id,
            "result": brief.result or "",
            "score": brief.score,
            "is_test": brief.is_test,
            "is_unverified": brief.is_unverified,
            "egg_due_at": None if egg_at is None else datetime.fromtimestamp(egg_at, UTC),
            "has_ready_egg": has_ready_egg(self.state),
        }

    def log_entry(
        self, cause: Origin | Entry, beats: list[Beat], command_id: UUID | None = None
    ) -> LogEntry:
        return log_row(self.id, self.revision, cause, beats, command_id)


def log_row(
    journey_id: UUID,
    revision: int,
    cause: Origin | Entry,
    beats: list[Beat],
    command_id: UUID | None = None,
) -> LogEntry:
    # Unlike the codec, `write` goes by each value's own type, and tries no member of a union.
    return LogEntry(
        journey_id=journey_id,
        revision=revision,
        command_id=command_id,
        entry=write(cause),
        beats=write(beats),
        rules_version=rules_version(),
    )


def summary_in(row: Journey) -> Summary:
    return decode(json.loads(row.summary), Summary)


def origin_in(row: LogEntry) -> Origin:
    return decode(json.loads(row.entry), Origin)


def entry_in(row: LogEntry) -> Entry:
    return decode(json.loads(row.entry), Entry)


def beats_in(row: LogEntry) -> list[Beat]:
    return decode(json.loads(row.beats), list[Beat])


def _state_in(journey_id: UUID, snapshot: str) -> State:
    return _decoded.take(journey_id, snapshot) or saves.load(json.loads(snapshot))
