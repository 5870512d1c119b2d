"""When a player may be disturbed."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from accounts.models import Recipient

DAY = timedelta(days=1)
#: An open game reports once a minute. Whoever was heard from this lately is still playing.
STILL_PLAYING = timedelta(minutes=5)
#: After this long undelivered, a reminder is stale.
LIFETIME = timedelta(hours=12)


@dataclass(frozen=True, slots=True, kw_only=True)
class QuietHours:
    """From the start of one hour to the start of another, on the player's clock."""

    start: int
    end: int
    #: Minutes ahead of UTC.
    utc_offset: int

    def next_start(self, after: datetime) -> datetime:
        return self._next(self.start, after)

    def first_free(self, moment: datetime) -> datetime:
        end = self._next(self.end, moment)
        return end if end < self.next_start(moment) else moment

    def _next(self, hour: int, after: datetime) -> datetime:
        local = after.astimezone(timezone(timedelta(minutes=self.utc_offset)))
        today = local.replace(hour=hour, minute=0, second=0, microsecond=0)
        return today if today > after else today + DAY


def quiet_hours_of(recipient: Recipient) -> QuietHours | None:
    start, end = recipient.quiet_start, recipient.quiet_end
    if start is None or end is None:
        return None
    return QuietHours(start=start, end=end, utc_offset=recipient.utc_offset)


def outside_quiet_hours(recipient: Recipient, moment: datetime) -> datetime:
    quiet = quiet_hours_of(recipient)
    return quiet.first_free(moment) if quiet else moment


def first_chance(recipient: Recipient, not_before: datetime) -> datetime:
    """The earliest that a new reminder may go out."""
    bounds = [not_before, recipient.active_at + STILL_PLAYING]
    if recipient.reminded_at:
        bounds.append(recipient.reminded_at + DAY)
    return outside_quiet_hours(recipient, max(bounds))


def time_to_live(recipient: Recipient, made_at: datetime, now: datetime) -> timedelta:
    """How long a push service may hold it: a phone that reconnects at night must stay silent."""
    quiet, expiry = quiet_hours_of(recipient), made_at + LIFETIME
    return (min(expiry, quiet.next_start(now)) if quiet else expiry) - now
