"""Plays a device's steps again. Nothing here writes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from pydantic import Field, TypeAdapter, ValidationError

from games.pokerpg.engine.content import Content, Route
from games.pokerpg.engine.journey.entries import Entry, TimePasses
from games.pokerpg.engine.journey.play import Played, play_in_place
from games.pokerpg.engine.journey.saves import dump, load
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey as State
from games.pokerpg.engine.offline.packing import fingerprint
from games.pokerpg.engine.offline.steps import Move, entry_for
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.journeys.messages import StrictMessage
from games.pokerpg.offline.messages import QueuedStep

_MOVE: TypeAdapter[Move] = TypeAdapter(
    Annotated[Move, Field(discriminator="kind")], config=StrictMessage.model_config
)


@dataclass(frozen=True, slots=True)
class Replayed:
    #: None where no command made the entry.
    command_id: UUID | None
    entry: Entry
    played: Played
    route: Route


def move_in(step: QueuedStep) -> Move | None:
    try:
        return _MOVE.validate_json(step.move)
    except ValidationError:
        return None


def verify(
    start: State, steps: Sequence[QueuedStep], content: Content, spent_ids: Collection[UUID]
) -> tuple[State, list[Replayed]]:
    """The longest run of steps that is legal and goes as it did on the device, and its end."""
    state, seen = load(dump(start)), set(spent_ids)
    run: list[Replayed] = []
    for step in steps:
        move = move_in(step)
        if move is None or step.id in seen or state.result:
            break
        entry = entry_for(move, step.moment)
        try:
            played = play_in_place(state, entry, content)
        except Refusal:
            break
        if fingerprint(state) != step.fingerprint:
            # That step has changed the state, and copying before each would cost more than this.
            return verify(start, steps[: len(run)], content, spent_ids)
        seen.add(step.id)
        command_id = None if isinstance(move, TimePasses) else step.id
        run.append(Replayed(command_id, entry, played, Situation(state, content).route))
    return state, run
