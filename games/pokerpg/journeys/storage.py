"""Moves the engine's values into rows and out of them."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from uuid import UUID

from games.pokerpg.content.published import content_of
from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.entries import Entry, Origin
from games.pokerpg.engine.journey.nest.care import has_ready_egg, next_egg_at
from games.pokerpg.engine.journey.state import Journey as State
from games.pokerpg.engine.journey.viewing import journey_view, summary
from games.pokerpg.engine.version import rules_version
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.engine.views.journey import Summary
from games.pokerpg.journeys.messages import StateMessage
from games.pokerpg.journeys.models import Journey, LogEntry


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
        state = saves.load(json.loads(row.snapshot))
        return cls(
            row.id,
            row.player_id,
            row.revision,
            row.played_revision,
            state,
            row.copy_of_id,
            row.declined_pack,
        )

    @property
    def content(self) -> Content:
        return content_of(self.state.pack)

    @property
    def daily(self) -> date | None:
        return date.fromisoformat(self.state.daily.day) if self.state.daily else None

    @cached_property
    def message(self) -> StateMessage:
        view = journey_view(self.state, self.content)
        return StateMessage(
            journey=self.id,
            revision=self.revision,
            played_revision=self.played_revision,
            pack=self.state.pack,
            view=view,
            copy_of=self.copy_of,
        )

    def columns(self) -> dict[str, object]:
        brief, egg_at = summary(self.state, self.content), next_egg_at(self.state)
        return {
            "snapshot": _text(saves.dump(self.state)),
            "revision": self.revision,
            "played_revision": self.played_revision,
            "pack": self.state.pack,
            "summary": _text(encode(brief, Summary)),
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
        return LogEntry(
            journey_id=self.id,
            revision=self.revision,
            command_id=command_id,
            entry=_text(encode(cause, type(cause))),
            beats=_text(encode(beats, list[Beat])),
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


def _text(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
