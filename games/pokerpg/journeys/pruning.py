"""Cutting the log of a journey left alone down to what anything can still ask of it."""

from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games.pokerpg.journeys.history import queries
from games.pokerpg.journeys.models import Bout, Journey
from games.pokerpg.journeys.reported import STEPS_KEPT


def prune_logs() -> None:
    idle = Journey.objects.filter(played_at__lt=timezone.now() - settings.LOGS_KEPT_WHOLE)
    for journey_id in list(
        idle.exclude(pruned_revision=F("revision")).values_list("id", flat=True)
    ):
        _prune(journey_id)


@transaction.atomic
def _prune(journey_id: UUID) -> None:
    row = Journey.objects.select_for_update().filter(id=journey_id).only("revision").first()
    if row is None:
        return
    first_kept = _first_kept(row)
    row.bouts.filter(first_revision__lt=first_kept, share_token=None).delete()
    in_a_battle = Bout.objects.filter(
        journey=row,
        first_revision__lte=OuterRef("revision"),
        last_revision__gte=OuterRef("revision"),
    )
    # Revision 0 answers a start that is sent again.
    row.log.filter(~Exists(in_a_battle), revision__gt=0, revision__lt=first_kept).delete()
    Journey.objects.filter(id=journey_id).update(pruned_revision=row.revision)


def _first_kept(row: Journey) -> int:
    """The latest commands go into a report, and show sync that an older checkpoint has forked."""
    commands = row.log.exclude(command_id=None).order_by("-revision")[:STEPS_KEPT]
    bouts = row.bouts.order_by("-first_revision").values_list("first_revision", flat=True)
    listed = bouts.exclude(last_revision=None)[: queries.BATTLES_LISTED]
    starts = [*commands.values_list("revision", flat=True), *listed, *bouts[:1]]
    # A checkpoint is named by the entry before the command.
    return min(starts, default=0) - 1
