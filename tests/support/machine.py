"""What tests need from the machine that they run on."""

import fcntl
import os
import socket
import time
from contextlib import contextmanager

import pytest

DATABASE = "fliperama_test"


def unavailable(reason):
    """Skip for want of a program, unless the run is one in which nothing may be missing."""
    if os.environ.get("FLIPERAMA_TEST_EVERYTHING"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def postgresql_address(port, database=DATABASE):
    return f"postgres://fliperama@127.0.0.1:{port}/{database}"


def wait_until(condition, what, seconds=120):
    """Return the first true value of `condition()`. The limit only catches a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


@contextmanager
def run_folder(tmp_path_factory):
    """The temporary folder that all of a run's workers share, held by one at a time."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder
