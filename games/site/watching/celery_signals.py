"""Counting Celery's tasks, and noting that beat is alive."""

import time

from celery import Task, signals
from django.conf import settings

from games.site.watching.metrics import TASK_SECONDS, TASKS
from games.site.watching.sharing import keep_sharing, note_beat

_started: dict[str, float] = {}


def watch_tasks() -> None:
    signals.task_prerun.connect(_before_task)
    signals.task_postrun.connect(_after_task)
    signals.after_task_publish.connect(_after_sending)


def _before_task(task_id: str, **details: object) -> None:
    keep_sharing()
    _started[task_id] = time.perf_counter()


def _after_task(task_id: str, task: "Task[..., object]", state: str | None, **_: object) -> None:
    TASKS.labels(task.name, str(state).lower()).inc()
    now = time.perf_counter()
    TASK_SECONDS.labels(task.name).observe(now - _started.pop(task_id, now))


def _after_sending(sender: str, **details: object) -> None:
    if any(entry["task"] == sender for entry in settings.CELERY_BEAT_SCHEDULE.values()):
        note_beat()
