"""Which reminder is next for a player."""

from dataclasses import dataclass
from datetime import datetime

from accounts.models import Recipient
from accounts.reminders.timing import DAY, first_chance
from accounts.reminders.topics import Reason, all_topics


@dataclass(frozen=True, slots=True)
class Planned:
    reason: Reason
    at: datetime


def next_reason(recipient: Recipient, now: datetime) -> Planned | None:
    """The most interesting one, unless a lesser one can go out a whole day before it."""
    player = recipient.player
    if not player.subscriptions.exists():
        return None
    told = set(player.reminders.values_list("key", flat=True))
    soonest, best = first_chance(recipient, now), None
    for topic in all_topics():
        for reason in topic.reasons(player, recipient.active_at):
            at = first_chance(recipient, max(reason.due_at, now))
            if reason.key not in told and (best is None or at + DAY <= best.at):
                best = Planned(reason, at)
        if best and best.at < soonest + DAY:
            break
    return best
