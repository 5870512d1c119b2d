"""A player's reminders, as accounts merges and exports them."""

from accounts.holdings import Holding
from accounts.models import Player, Recipient, Reminder, Subscription
from accounts.reminders.actions import note_activity


def merge(guest: Player, player: Player) -> None:
    guest.subscriptions.update(player=player, pending=None, due_at=None)
    guest.reminders.exclude(key__in=player.reminders.values("key")).update(player=player)
    theirs = Recipient.objects.filter(player=guest).first()
    if theirs is None:
        return
    own, _ = Recipient.objects.get_or_create(player=player)
    own.reminded_at = max(filter(None, (own.reminded_at, theirs.reminded_at)), default=None)
    if own.quiet_start is None:
        own.quiet_start, own.quiet_end = theirs.quiet_start, theirs.quiet_end
        own.utc_offset = theirs.utc_offset
    own.save()
    note_activity(player)


def export(player: Player) -> object:
    choices = ("active_at", "quiet_start", "quiet_end", "utc_offset")
    return {
        "settings": Recipient.objects.filter(player=player).values(*choices).first(),
        "devices": list(player.subscriptions.order_by("pk").values("endpoint", "created_at")),
        "sent": list(player.reminders.order_by("pk").values("made_at", "title", "body")),
    }


REMINDERS = Holding(
    name="reminders", models=(Recipient, Reminder, Subscription), merge=merge, export=export
)
