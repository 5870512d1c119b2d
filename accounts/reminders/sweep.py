"""Works through what is due. It takes one worker for a bounded time, whatever the backlog."""

import time
from collections.abc import Iterator
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.utils import timezone

from accounts.models import Recipient, Subscription
from accounts.reminders import actions
from accounts.reminders.topics import all_topics
from accounts.reminders.transport import open_client

SECONDS_A_PHASE = 12

Row = TypeVar("Row", bound=Model)


def sweep() -> None:
    moments = [moment for topic in all_topics() if (moment := topic.happened_at())]
    if moments:
        actions.wake_all_reviewed_before(max(moments))

    recipients = Recipient.objects.filter(review_at__lte=timezone.now()).select_related("player")
    for recipient in _one_by_one(recipients.order_by("review_at")):
        actions.review(recipient)

    due = Subscription.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    if due.exists():
        with open_client() as client:
            for subscription in _one_by_one(due.select_related("pending", "player__recipient")):
                actions.deliver(subscription, client)


def _one_by_one(due: QuerySet[Row]) -> Iterator[Row]:
    """Each is read just before its turn, so it shows a player who has come back meanwhile."""
    deadline = time.monotonic() + SECONDS_A_PHASE
    while time.monotonic() < deadline and (row := due.first()):
        yield row
