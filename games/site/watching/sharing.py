"""Every process's metrics, from whichever one is asked.

Processes may be on different machines, so each leaves a copy of its own in the cache, in a numbered
slot that is its `process` label. A slot is free again soon after its process dies, so restarts add
no series, and Prometheus reads the next holder as a counter that was reset.
"""

import logging
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache as once
from threading import Lock, Thread
from uuid import UUID, uuid4

from django.conf import settings
from django.core.cache import cache
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily

from games.site.watching.metrics import REGISTRY

logger = logging.getLogger(__name__)

MOST_PROCESSES = 256
SHARE_SECONDS = 5
KEEP_SECONDS = 4 * SHARE_SECONDS

_SLOTS = [f"metrics:1:{number}" for number in range(MOST_PROCESSES)]
_LAST_TICK = "metrics:1:beat"
_starting = Lock()


@dataclass
class _Sharer:
    id: UUID = field(default_factory=uuid4)
    slot: str | None = None
    lock: Lock = field(default_factory=Lock)

    def share(self) -> None:
        with self.lock:
            copy = (self.id, list(REGISTRY.collect()))
            if self.slot and cache.get(self.slot, [None])[0] == self.id:
                cache.set(self.slot, copy, KEEP_SECONDS)
                return
            # After Redis restarts, each process asks for its old number first.
            wanted = [self.slot, *_SLOTS] if self.slot else _SLOTS
            self.slot = next((slot for slot in wanted if cache.add(slot, copy, KEEP_SECONDS)), None)

    def run(self) -> None:
        while True:
            try:
                self.share()
            except Exception:
                logger.exception("This process's metrics could not be shared")
            time.sleep(SHARE_SECONDS)


@once
def _sharer_of(process: int) -> _Sharer:
    """By process id, because a worker's forks inherit no thread."""
    sharer = _Sharer()
    Thread(target=sharer.run, name="metrics", daemon=True).start()
    return sharer


def keep_sharing() -> None:
    if settings.METRICS_TOKEN:
        with _starting:
            _sharer_of(os.getpid())


def note_beat() -> None:
    """Kept apart from the slots, because it matters most once beat has died."""
    cache.set(_LAST_TICK, time.time(), None)


class WholeSite:
    """A collector for prometheus_client."""

    def collect(self) -> Iterator[Metric]:
        keep_sharing()
        _sharer_of(os.getpid()).share()
        copies = cache.get_many(_SLOTS)
        families: dict[str, Metric] = {}
        for slot, (_, metrics) in copies.items():
            process = {"process": slot.rpartition(":")[2]}
            for metric in metrics:
                empty = Metric(metric.name, metric.documentation, metric.type)
                families.setdefault(metric.name, empty).samples += [
                    sample._replace(labels=sample.labels | process)
                    for sample in metric.samples
                    if not sample.name.endswith("_created")
                ]
        yield from families.values()
        yield GaugeMetricFamily("fliperama_processes", "Processes heard from.", len(copies))
        yield GaugeMetricFamily(
            "fliperama_beat_last_tick_timestamp_seconds",
            "When beat last sent a periodic task; 0 if it never has.",
            cache.get(_LAST_TICK, 0),
        )
