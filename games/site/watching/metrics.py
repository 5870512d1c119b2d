"""What this process counts. No label holds anything that a client chose."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from games.site.problems import ApiError

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10)


def _counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(f"fliperama_{name}", meaning, labels, registry=REGISTRY)


def _timer(name: str, meaning: str, *labels: str) -> Histogram:
    return Histogram(f"fliperama_{name}", meaning, labels, registry=REGISTRY, buckets=SECONDS)


REQUESTS = _counter("requests", "HTTP requests answered.", "route", "method", "status")
REQUEST_SECONDS = _timer("request_seconds", "Time to answer an HTTP request.", "route")
COMMANDS = _counter("commands", "Commands received on sockets.", "socket", "outcome")
COMMAND_SECONDS = _timer("command_seconds", "Time to play a command, waiting included.", "socket")
TASKS = _counter("tasks", "Celery tasks run.", "task", "outcome")
TASK_SECONDS = _timer("task_seconds", "Time to run a Celery task.", "task")
SOCKETS = Gauge("fliperama_sockets", "Open sockets.", ["socket"], registry=REGISTRY)


@contextmanager
def timed_command(socket: str) -> Iterator[None]:
    """The outcome is "played", the refusal's code, or "server_error"."""
    started, outcome = time.perf_counter(), "played"
    try:
        yield
    except Exception as error:
        outcome = error.problem.code if isinstance(error, ApiError) else "server_error"
        raise
    finally:
        COMMANDS.labels(socket, outcome).inc()
        COMMAND_SECONDS.labels(socket).observe(time.perf_counter() - started)
