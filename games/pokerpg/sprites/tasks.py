"""Moves fetching off the request."""

import logging
from dataclasses import astuple

from celery import shared_task
from django.core.cache import cache
from kombu.exceptions import OperationalError

from games.pokerpg.sprites import actions
from games.pokerpg.sprites.upstream.catalogue import Remote

logger = logging.getLogger(__name__)

#: A fetch that has not started by then is dropped, and the next request asks again.
QUEUED_SECONDS = 120


@shared_task(ignore_result=True)
def fetch_first(remotes: list[list[str]]) -> None:
    actions.fetch_first([Remote(*fields) for fields in remotes])


def ask_for(remotes: list[Remote]) -> None:
    """Queues one fetch, however many pages want the same file at once."""
    if not remotes or not actions.may_fetch():
        return
    fields = [list(astuple(remote)) for remote in remotes]
    if not cache.add(f"sprites:{'/'.join(fields[0])}", True, QUEUED_SECONDS):
        return
    try:
        fetch_first.apply_async((fields,), expires=QUEUED_SECONDS, retry=False)
    except OperationalError:
        logger.warning("The task queue is out of reach: %s was not fetched.", remotes[0])
