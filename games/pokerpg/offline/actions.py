"""Every write that offline play causes.

As with a command, the engine runs outside any transaction, and the result is kept only if neither
the journey nor the delivery has changed meanwhile.
"""

import json
from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.bosses import actions as bosses
from games.pokerpg.careers import actions as careers
from games.pokerpg.engine.career.pursuits import Prize
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly.events import LeftBoss
from games.pokerpg.journeys import wire
from games.pokerpg.journeys.checkpoints import is_genuine
from games.pokerpg.journeys.groups import announce_change
from games.pokerpg.journeys.history.actions import forget_bouts_after, forget_open_bout, note_run
from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.queries import MAX_UNDER_WAY
from games.pokerpg.journeys.storage import Save, log_row
from games.pokerpg.offline import texts
from games.pokerpg.offline.messages import Batch, BatchReceipt, Remark
from games.pokerpg.offline.models import Delivery
from games.pokerpg.offline.planning import Plan, plan_for
from games.pokerpg.offline.queries import head_of, receipt_for, remarks_of
from games.site.problems import ApiError

#: Progress is taken in past the usual limit, but not without end.
MOST_UNDER_WAY = 5 * MAX_UNDER_WAY
ATTEMPTS = 5


class _LostRaceError(Exception):
    """Another write got to the journey or the delivery first."""


def deliver(player: Player, batch: Batch) -> BatchReceipt:
    if not is_genuine(batch.base):
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "forged", texts.FORGED)
    if (batch.base.revision is None) != (batch.outset is not None):
        raise ApiError(HTTPStatus.BAD_REQUEST, "malformed", texts.NO_OUTSET)
    for _ in range(ATTEMPTS - 1):
        try:
            return _deliver(player, batch)
        except (_LostRaceError, IntegrityError):
            continue
    return _deliver(player, batch)


def settle_fork(player: Player | None, journey_id: UUID) -> None:
    """The player has seen both lines, and keeps whichever they have not deleted."""
    if player:
        player.deliveries.filter(journey_id=journey_id).update(rival_id=None)


def _deliver(player: Player, batch: Batch) -> BatchReceipt:
    delivery = player.deliveries.filter(queue=batch.queue).first()
    if delivery and delivery.source != batch.base.journey:
        raise ApiError(HTTPStatus.CONFLICT, "id_reused", texts.OTHER_BASE)
    if delivery and _has_all_of(delivery, batch):
        is_missed = not player.journeys.filter(id=delivery.journey_id).exists()
        if not (batch.is_from_file and is_missed):
            return receipt_for(delivery, [])
        batch = batch.model_copy(update={"offset": delivery.taken, "steps": []})
    taken = delivery.taken if delivery else 0
    if batch.offset > taken:
        raise ApiError(HTTPStatus.CONFLICT, "gap", texts.GAP)
    base = head_of(delivery) if delivery else batch.base
    plan = plan_for(player, batch, base, taken)
    if plan.opening and Journey.objects.of(player).under_way().count() >= MOST_UNDER_WAY:
        raise ApiError(HTTPStatus.CONFLICT, "too_many_journeys", texts.NO_ROOM)

    save = _save_for(player, plan)
    head = save.message.checkpoint if plan.changes_a_journey else base
    remarks = dict.fromkeys([*(remarks_of(delivery) if delivery else []), *plan.remarks])
    columns = {
        "journey_id": plan.journey_id,
        "taken": taken + plan.settled,
        "head": wire.write(head),
        "remarks": json.dumps(list(remarks)),
        "rival_id": plan.rival_id or (delivery.rival_id if delivery else None),
    }
    with transaction.atomic():
        if delivery is None:
            delivery = player.deliveries.create(
                queue=batch.queue, source=batch.base.journey, **columns
            )
        elif Delivery.objects.filter(pk=delivery.pk, head=delivery.head).update(**columns):
            delivery.refresh_from_db()
        else:
            raise _LostRaceError
        prizes = _write(save, plan) if plan.changes_a_journey else []
    return receipt_for(delivery, prizes)


def _has_all_of(delivery: Delivery, batch: Batch) -> bool:
    is_cut = Remark.CUT in remarks_of(delivery)
    return is_cut or batch.offset + len(batch.steps) <= delivery.taken


def _save_for(player: Player, plan: Plan) -> Save:
    """Numbers go on from the last, even where entries give way, so that none means two states."""
    last = (plan.row.revision if plan.row else 0) + len(plan.run) + bool(plan.trust)
    return Save(plan.journey_id, player.pk, last, last, plan.state)


def _write(save: Save, plan: Plan) -> list[Prize]:
    """Snapshot, log, battles and career."""
    claimed = datetime.fromtimestamp(save.state.moment.now, UTC)
    columns = save.columns() | {"played_at": min(claimed, timezone.now())}
    now, first = Situation(save.state, save.content), (plan.row.revision if plan.row else 0) + 1
    log: list[LogEntry] = []
    events: list[object] = []
    if plan.row:
        if not Journey.objects.filter(id=save.id, revision=plan.row.revision).update(**columns):
            raise _LostRaceError
        if plan.parting < plan.row.revision:
            plan.row.log.filter(revision__gt=plan.parting).delete()
            forget_bouts_after(save.id, plan.parting)
            careers.take_back(save.player_id, now, plan.undone)
    elif plan.opening:
        cause, opening = plan.opening
        started_at = min(datetime.fromtimestamp(save.state.started_at, UTC), timezone.now())
        Journey.objects.create(
            id=save.id, player_id=save.player_id, start_id=save.id, started_at=started_at, **columns
        )
        log.append(log_row(save.id, 0, cause, opening.beats))
        events += opening.events

    numbered = list(enumerate(plan.run, first))
    for revision, step in numbered:
        log.append(log_row(save.id, revision, step.entry, step.played.beats, step.command_id))
        events += step.played.events
    note_run(save.id, [(revision, step.route, step.played.events) for revision, step in numbered])
    if plan.trust:
        log.append(save.log_entry(plan.trust, []))
        # The log does not hold the end of a battle that was under way.
        forget_open_bout(save.id)
    LogEntry.objects.bulk_create(log)

    prizes = careers.record(save.player_id, save.id, now, events)
    # A weekly boss's fight can end offline, but not begin. A lost reply's win is already paid.
    if not any(isinstance(event, LeftBoss) and event.has_won for event in plan.undone):
        prizes += bosses.note_journey(save.player_id, save.id, now, events)
    if save.state.result and not plan.was_over:
        careers.finish(save.player_id, save.id, now)
    announce_change(save.id, save.revision)
    return prizes
