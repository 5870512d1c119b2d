"""Every write of reminders.

Each step is claimed by an update that names what it read, so of two workers only one takes it.
"""

import logging
from datetime import datetime, timedelta
from http import HTTPStatus

import httpx
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts import texts
from accounts.models import Player, Recipient, Reminder, Subscription
from accounts.refusals import AccountError
from accounts.reminders import timing
from accounts.reminders.endpoints import are_sound_keys, service_of
from accounts.reminders.queries import next_reason
from accounts.reminders.transport import Fate, push

logger = logging.getLogger(__name__)

MOST_DEVICES = 10
FIRST_BACKOFF = timedelta(minutes=1)
AFTER_A_FAULT = timedelta(hours=1)
REMEMBERED_FOR = timedelta(days=90)


@transaction.atomic
def subscribe(player: Player, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser belongs to the last player who asked for reminders in it."""
    if service_of(endpoint) is None:
        raise AccountError("unknown_push_service", texts.UNKNOWN_PUSH_SERVICE)
    if not are_sound_keys(p256dh, auth):
        raise AccountError("bad_push_keys", texts.BAD_PUSH_KEYS)
    fresh = {"player": player, "p256dh": p256dh, "auth": auth}
    row, _ = Subscription.objects.get_or_create(endpoint=endpoint, defaults=fresh)
    if row.player_id != player.pk and not constant_time_compare(row.auth, auth):
        raise AccountError("bad_push_keys", texts.BAD_PUSH_KEYS, HTTPStatus.CONFLICT)
    Subscription.objects.filter(pk=row.pk).update(**fresh, pending=None, due_at=None)
    for oldest in player.subscriptions.exclude(pk=row.pk).order_by("-pk")[MOST_DEVICES - 1 :]:
        oldest.delete()
    Recipient.objects.get_or_create(player=player)
    note_activity(player)


def unsubscribe(player: Player, endpoint: str) -> None:
    player.subscriptions.filter(endpoint=endpoint).delete()


def choose_quiet_hours(player: Player, quiet: timing.QuietHours | None) -> None:
    if quiet and quiet.start == quiet.end:
        raise AccountError("bad_quiet_hours", texts.BAD_QUIET_HOURS)
    Recipient.objects.update_or_create(
        player=player,
        defaults={
            "quiet_start": quiet.start if quiet else None,
            "quiet_end": quiet.end if quiet else None,
            "utc_offset": quiet.utc_offset if quiet else 0,
        },
    )
    note_activity(player)


def note_activity(player: Player) -> None:
    """The game is open. Nothing is recorded of one who never asked for reminders."""
    now = timezone.now()
    Recipient.objects.filter(player=player).update(
        active_at=now, review_at=now + timing.STILL_PLAYING
    )


def review(recipient: Recipient) -> None:
    """Queues the player's best reminder if its time has come, or notes when to look again."""
    now = timezone.now()
    unchanged = Recipient.objects.filter(
        pk=recipient.pk, active_at=recipient.active_at, reviewed_at=recipient.reviewed_at
    )
    try:
        found = next_reason(recipient, now)
    except Exception:
        # One player's broken save must not hold up everybody else's reminders.
        logger.exception("The reminders of player %s could not be worked out", recipient.pk)
        unchanged.update(reviewed_at=now, review_at=now + AFTER_A_FAULT)
        return
    if found is None or found.at > now:
        unchanged.update(reviewed_at=now, review_at=found.at if found else None)
        return
    with transaction.atomic():
        if unchanged.update(reviewed_at=now, review_at=now + timing.DAY, reminded_at=now):
            reason, player = found.reason, recipient.player
            reminder = player.reminders.create(
                key=reason.key, title=reason.title, body=reason.body, url=reason.url, made_at=now
            )
            player.subscriptions.update(pending=reminder, due_at=now, attempts=0)


def deliver(subscription: Subscription, client: httpx.Client) -> None:
    """The claim comes before the sending, so a crash between them loses a reminder.

    The other order would repeat it.
    """
    now, reminder, recipient = timezone.now(), subscription.pending, subscription.player.recipient
    row = Subscription.objects.filter(pk=subscription.pk, player=recipient.pk)
    if not row.filter(due_at=subscription.due_at, pending=reminder).update(due_at=None):
        return
    if reminder is None or recipient.active_at > reminder.made_at:
        return
    if now >= reminder.made_at + timing.LIFETIME:
        return
    if (free_at := timing.outside_quiet_hours(recipient, now)) > now:
        row.filter(pending=reminder).update(due_at=free_at)
        return

    ttl = timing.time_to_live(recipient, reminder.made_at, now)
    answer = push(client, subscription, reminder, ttl)
    if answer.fate is Fate.GONE:
        row.delete()
    elif answer.fate is Fate.BUSY:
        wait = max(answer.retry_after, FIRST_BACKOFF * 2**subscription.attempts)
        row.filter(pending=reminder).update(due_at=now + wait, attempts=F("attempts") + 1)
    elif subscription.attempts:
        # The day counts from when the player was told.
        Recipient.objects.filter(pk=recipient.pk).update(reminded_at=now)


def wake_all_reviewed_before(moment: datetime) -> None:
    """Something has happened to everybody, and is a reason that their last review did not see."""
    Recipient.objects.filter(reviewed_at__lt=moment).exclude(review_at__lte=moment).update(
        review_at=moment
    )


def forget_old_reminders() -> None:
    """Only those of an absence that has ended, or they would be sent again."""
    old = Reminder.objects.filter(made_at__lt=timezone.now() - REMEMBERED_FOR)
    old.filter(made_at__lt=F("player__recipient__active_at")).delete()
