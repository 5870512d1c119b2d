"""Shrinking old packs. None is ever deleted: a device or a file may name any of them, for good."""

import json
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.packs.actions.releasing import lock_channels
from games.packs.editions import Edition
from games.packs.models import Pack
from games.packs.remnants import completed, remnant_of

KEPT_WHOLE = timedelta(days=30)
#: A pack that differs by more stays whole, and those after it are pruned against it.
LARGEST_REMNANT = 0.25


def prune_packs() -> None:
    old = Pack.objects.filter(pruned_against=None, created_at__lt=timezone.now() - KEPT_WHOLE)
    for number in list(old.order_by("number").values_list("number", flat=True)):
        _prune(number)


@transaction.atomic
def _prune(number: int) -> None:
    # Two sweeps at once must not prune one pack against another that is losing its rows.
    lock_channels()
    if Pack.objects.filter(pruned_against=number).exists():
        return
    whole = Pack.objects.filter(pruned_against=None)
    pack, earlier = whole.filter(number=number).first(), whole.filter(number__lt=number).first()
    if pack is None or earlier is None or pack.format != earlier.format:
        return
    remnant = remnant_of(pack.document, earlier.document)
    is_small = len(json.dumps(remnant)) <= LARGEST_REMNANT * len(json.dumps(pack.document))
    if is_small and Edition(completed(remnant, earlier.document)).digest() == pack.digest:
        whole.filter(number=number).update(document=remnant, pruned_against=earlier)
