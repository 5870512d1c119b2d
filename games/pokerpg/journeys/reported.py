"""A journey as a report carries it, and the sandbox in which a triager plays it."""

import json
import logging
from uuid import uuid4

from django.http import HttpRequest

from accounts.models import Player
from accounts.players import player_of
from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.version import rules_version
from games.pokerpg.journeys import actions, refusals
from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save, beats_in
from games.reports.models import SaveCopy
from games.reports.refusals import ReportError
from games.reports.saves import Capture, SaveKeeper, SaveReference, Step

logger = logging.getLogger(__name__)

STEPS_KEPT = 20


def capture(player: Player, wanted: SaveReference) -> Capture | None:
    row = Journey.objects.of(player).filter(id=wanted.id).first()
    if row is None:
        return None
    revision, state = row.revision, row.snapshot
    reported = revision if wanted.revision is None else wanted.revision
    if reported < revision and (earlier := _state_at(row, reported)):
        revision, state = reported, earlier
    log = row.log.filter(revision__range=(1, revision)).order_by("-revision")[:STEPS_KEPT]
    return Capture(revision=revision, state=state, steps=[_step(entry) for entry in log][::-1])


def open_copy(copy: SaveCopy, triager: Player) -> str:
    try:
        state = saves.load(json.loads(copy.state))
        # The copy is played alone, even if the original was in a room.
        state.lent_to = None
        revision = copy.revision
        save = Save(uuid4(), triager.pk, revision, revision, state, copy_of=copy.report_id)
        _ = save.message
    except Exception as fault:
        # What was reported may be just this: a save that cannot be shown.
        logger.exception("The save of report %s does not open", copy.report_id)
        raise ReportError("broken_save", refusals.BROKEN_COPY.format(fault=repr(fault))) from fault
    actions.open_sandbox(save)
    return f"/pokerpg/jornada/{save.id}"


def close_on_leaving(request: HttpRequest, **_: object) -> None:
    """A guest's cookie outlasts the admin's session, and must not keep somebody else's save."""
    if player := player_of(request):
        actions.close_sandbox(player.pk)


def _state_at(row: Journey, revision: int) -> str | None:
    """A report that waited for the network finds its journey further on."""
    log = row.log.filter(revision__lte=revision, rules_version=rules_version())
    if log.count() != revision + 1:
        return None
    return json.dumps(saves.dump(replay(row, until=revision)))


def _step(entry: LogEntry) -> Step:
    command = json.dumps(json.loads(entry.entry).get("input"), ensure_ascii=False)
    told = " ".join(beat.line.text for beat in beats_in(entry) if beat.line)
    return Step(entry.revision, command, told)


JOURNEY_KEEPER = SaveKeeper(capture=capture, open=open_copy)
