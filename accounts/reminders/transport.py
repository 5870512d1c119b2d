"""Hands one encrypted message to a push service, and reads its answer (RFC 8030)."""

import json
import logging
import time
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from http import HTTPStatus

import httpx
from django.conf import settings
from django.utils.http import parse_http_date_safe

from accounts.models import Reminder, Subscription
from accounts.reminders.endpoints import service_of
from accounts.reminders.keys import site_key

logger = logging.getLogger(__name__)

PAYLOAD_FORMAT = 1
TIMEOUT_SECONDS = 10
#: Services refuse more than a day, which their clock may reach before ours.
SIGNATURE_SECONDS = 12 * 60 * 60
LONGEST_WAIT_SECONDS = 24 * 60 * 60


class Fate(Enum):
    ACCEPTED = auto()
    #: The subscription is no more.
    GONE = auto()
    #: It was not taken, and may be later.
    BUSY = auto()
    #: Refused for good, or perhaps delivered: either way it is not sent again.
    LOST = auto()


@dataclass(frozen=True, slots=True)
class Answer:
    fate: Fate
    retry_after: timedelta = timedelta(0)


def open_client() -> httpx.Client:
    return httpx.Client(timeout=TIMEOUT_SECONDS, follow_redirects=False)


def push(client: httpx.Client, to: Subscription, reminder: Reminder, ttl: timedelta) -> Answer:
    # The list may have changed since the browser subscribed.
    service = service_of(to.endpoint)
    if service is None:
        return Answer(Fate.GONE)
    expiry = int(time.time()) + SIGNATURE_SECONDS
    headers = {
        **site_key().sign({"aud": service, "sub": settings.PUSH_CONTACT, "exp": expiry}),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(ttl.total_seconds())),
        # The service keeps only the latest undelivered message of a topic.
        "Topic": "reminder",
    }
    body = _encrypted(to, reminder)
    try:
        with client.stream("POST", to.endpoint, content=body, headers=headers) as response:
            answer, outcome = _read(response), str(response.status_code)
    except (httpx.ConnectError, httpx.ConnectTimeout) as error:
        answer, outcome = Answer(Fate.BUSY), type(error).__name__
    except httpx.HTTPError as error:
        answer, outcome = Answer(Fate.LOST), type(error).__name__
    if answer.fate in (Fate.BUSY, Fate.LOST):
        # The endpoint is a secret, and stays out of the log.
        logger.warning("%s did not confirm reminder %s: %s", service, reminder.pk, outcome)
    return answer


def _encrypted(to: Subscription, reminder: Reminder) -> bytes:
    # It brings aiohttp, which would slow the start of every process.
    from pywebpush import WebPusher

    payload = {
        "format": PAYLOAD_FORMAT,
        "title": reminder.title,
        "body": reminder.body,
        "url": reminder.url,
        "tag": reminder.key,
    }
    pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    return bytes(pusher.encode(json.dumps(payload, ensure_ascii=False).encode())["body"])


def _read(response: httpx.Response) -> Answer:
    if response.is_success:
        return Answer(Fate.ACCEPTED)
    if response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Answer(Fate.GONE)
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS or response.is_server_error:
        return Answer(Fate.BUSY, _wait_in(response.headers.get("Retry-After", "")))
    return Answer(Fate.LOST)


def _wait_in(retry_after: str) -> timedelta:
    """The header holds seconds or a date."""
    try:
        seconds = int(retry_after)
    except ValueError:
        seconds = (parse_http_date_safe(retry_after) or 0) - int(time.time())
    return timedelta(seconds=min(max(seconds, 0), LONGEST_WAIT_SECONDS))
