"""Promotion at a set time: a row with a due time, which a task sweeps."""

from datetime import datetime

from django.db import transaction
from django.utils import formats, timezone

from accounts.models import User
from accounts.permissions import require
from games.packs.actions.auditing import Deed, audit
from games.packs.actions.refusals import NotReleasedError
from games.packs.actions.releasing import (
    Channels,
    checked_for_promotion,
    go_live,
    lock_channels,
    require_under_test,
)
from games.packs.models import Pack, Schedule
from games.packs.permissions import PROMOTE


@transaction.atomic
def schedule(pack: Pack, due_at: datetime, *, by: User) -> Schedule:
    """Replaces any time set before. The pack keeps its time if another takes its place in test."""
    require(by, PROMOTE)
    require_under_test(lock_channels(), pack)
    if due_at <= timezone.now():
        raise NotReleasedError("Escolha um momento que ainda não passou.")
    checked_for_promotion(pack)
    pack.schedules.waiting().update(state=Schedule.State.CANCELLED)
    audit(Deed.SCHEDULE, by, pack, f"Para {spell(due_at)}.")
    return Schedule.objects.create(pack=pack, due_at=due_at, author=by)


@transaction.atomic
def cancel_schedule(pack: Pack, *, by: User) -> None:
    require(by, PROMOTE)
    lock_channels()
    if not pack.schedules.waiting().update(state=Schedule.State.CANCELLED):
        raise NotReleasedError(f"O pacote {pack.number} não está mais agendado.")
    audit(Deed.CANCEL, by, pack)


def promote_due_packs() -> None:
    """Any number of workers may call it at once: each looks again once it holds the lock."""
    due = Schedule.objects.waiting().filter(due_at__lte=timezone.now())
    while due.exists():
        with transaction.atomic():
            channels = lock_channels()
            if row := due.order_by("due_at", "pk").first():
                _carry_out(row, channels)


def _carry_out(row: Schedule, channels: Channels) -> None:
    try:
        if row.author is None or not row.author.has_perm(PROMOTE):
            raise NotReleasedError("Quem agendou não pode mais pôr pacotes no ar.")
        with transaction.atomic():
            go_live(channels, row.pack, row.author, f"Agendado para {spell(row.due_at)}.")
    except NotReleasedError as refusal:
        row.state, row.failure = Schedule.State.FAILED, str(refusal)
        row.save()
        audit(Deed.FAIL, None, row.pack, row.failure)


def spell(moment: datetime) -> str:
    return formats.date_format(timezone.localtime(moment), r"d/m/Y \à\s H:i")
