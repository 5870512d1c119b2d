"""Celery's worker and beat."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from threading import Thread

from celery import current_app
from celery.beat import Scheduler, Service
from celery.concurrency.thread import TaskPool
from celery.worker import state
from django.conf import settings

WORKER_THREADS = 2
SHUTDOWN_SECONDS = 10
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class _Threads(TaskPool):
    def apply_async(
        self, target: object, args: object = None, kwargs: object = None, **options: object
    ) -> object:
        """Python shuts the threads down as it exits, when a last task may still be arriving."""
        if state.should_stop is not None:
            return None
        return super().apply_async(target, args, kwargs, **options)


def new_beat() -> Service:
    """It keeps no file of when each task last ran, which a crash could leave damaged."""
    beat = Service(current_app, max_interval=1, scheduler_cls=Scheduler)
    # Periodic tasks are idempotent sweeps: each runs now, for what fell due while we were down.
    for entry in beat.scheduler.schedule.values():
        entry.last_run_at = LONG_AGO
    return beat


@contextmanager
def background_tasks() -> Iterator[None]:
    """Both, on threads of this process."""
    worker = current_app.WorkController(
        pool_cls=_Threads,
        concurrency=WORKER_THREADS,
        # On the memory broker acknowledgements lag by up to two seconds, so any limit on
        # unacknowledged tasks would stall a burst of them.
        prefetch_multiplier=4 if settings.REDIS_URL else 0,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )
    beat = new_beat()
    worker_thread = Thread(target=worker.start, name="celery-worker", daemon=True)
    worker_thread.start()
    Thread(target=beat.start, name="celery-beat", daemon=True).start()
    try:
        yield
    finally:
        beat.stop()
        # The flag that Celery's own signal handlers set; its value is the exit code.
        state.should_stop = 0
        # Python waits for running tasks as it exits. The worker's own shutdown takes seconds,
        # and matters only to Redis, which must be handed back the tasks not yet started.
        if settings.REDIS_URL:
            worker_thread.join(SHUTDOWN_SECONDS)
