"""The one rate limiter, for routes, pages and sockets. Its table is the setting RATE_LIMITS.

It counts in the cache, so across processes and never in the database. allauth's limiter would
need a request, and takes a lock that a killed process leaves behind.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from accounts import texts
from accounts.refusals import AccountError
from accounts.tokens import digest

#: What one household is given.
IPV6_PREFIX = 64


class TooOftenError(AccountError):
    """`seconds` is the longest that the wait can be."""

    def __init__(self, seconds: int) -> None:
        super().__init__("too_many_requests", texts.TOO_OFTEN, HTTPStatus.TOO_MANY_REQUESTS)
        self.seconds = seconds


@dataclass(frozen=True, slots=True)
class _Allowance:
    """Its period begins with its first use."""

    counter: str
    uses: int
    seconds: int

    def spend(self) -> bool:
        try:
            used = cache.incr(self.counter)
        except ValueError:
            return cache.add(self.counter, 1, self.seconds) or self.spend()
        if used == 1:
            # It expired in the middle of `incr`, and Redis made it anew with no expiry.
            cache.touch(self.counter, self.seconds)
        return used <= self.uses


def throttle(request: HttpRequest, action: str, key: object = None) -> None:
    """Counts one use by the request's address and by `key`, or raises TooOftenError."""
    for allowance in _allowances(action, key, address_of(request)):
        if not allowance.spend():
            raise TooOftenError(allowance.seconds)


def allows(action: str, key: object = None, *, address: str | None = None) -> bool:
    """The same where there is no request, as on a socket."""
    return all(allowance.spend() for allowance in _allowances(action, key, address))


def is_spent(action: str, *, address: str) -> bool:
    """Counts nothing: for an action of which only the failures count."""
    allowances = _allowances(action, None, address)
    return any(cache.get(allowance.counter, 0) >= allowance.uses for allowance in allowances)


def forgive(action: str, key: object) -> None:
    """Starts the key's count again, as after a right password. An address's count stays."""
    for _, seconds, per in settings.RATE_LIMITS[action]:
        if per != "address":
            cache.delete(_counter(action, seconds, per, key))


def address_of(request: HttpRequest) -> str:
    meta = request.META
    return client_address(meta.get("REMOTE_ADDR", ""), meta.get("HTTP_X_FORWARDED_FOR", ""))


def client_address(peer: str, forwarded_for: str) -> str:
    """Each proxy adds whom it heard from. Whatever precedes that, the client wrote itself."""
    hops = [*filter(None, map(str.strip, forwarded_for.split(","))), peer]
    client = hops[max(0, len(hops) - 1 - settings.TRUSTED_PROXIES)]
    # Some proxies add the port: 192.0.2.7:4711, or [2001:db8::7]:4711.
    if client.startswith("["):
        client = client[1:].partition("]")[0]
    elif client.count(":") == 1:
        client = client.partition(":")[0]
    try:
        address = ip_address(client)
    except ValueError:
        return peer
    if not isinstance(address, IPv6Address):
        return str(address)
    return str(address.ipv4_mapped or ip_network((int(address), IPV6_PREFIX), strict=False))


def _allowances(action: str, key: object, address: str | None) -> Iterator[_Allowance]:
    for uses, seconds, per in settings.RATE_LIMITS[action]:
        subject = address if per == "address" else key
        if subject is None:
            raise TypeError(f"{action} is counted for each {per}, and none was given")
        counter = _counter(action, seconds, per, subject)
        yield _Allowance(counter, uses * settings.RATE_SCALE, seconds)


def _counter(action: str, seconds: int, per: str, subject: object) -> str:
    return f"rate:{action}:{seconds}:{per}:{digest(str(subject))}"
