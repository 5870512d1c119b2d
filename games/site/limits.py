"""Rate limits where there is no request, as on a socket. A route has `accounts.players.throttle`.

Both count in the cache, so across processes, against the table `ACCOUNT_RATE_LIMITS`.
"""

from allauth.core import ratelimit
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest


def allows(action: str, key: object) -> bool:
    """Counts one use by `key`, unless it is over the action's rates, such as "5/10s/key"."""
    if action not in settings.ACCOUNT_RATE_LIMITS:
        raise ImproperlyConfigured(f"ACCOUNT_RATE_LIMITS has no {action!r}")
    # For a rate by key, allauth reads only the method, and never counts a GET.
    write = HttpRequest()
    write.method = "POST"
    return ratelimit.consume(write, action=action, key=str(key))
