"""A throwaway site for a benchmark, and what Linux's /proc says of its process."""

import atexit
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django

from tests.support.server import Installation, Server

DEFAULTS = {
    "FLIPERAMA_UPSTREAM": "off",
    "DATABASE_URL": "",
    "REDIS_URL": "",
    "FLIPERAMA_RATE_SCALE": "1000",
}


@contextmanager
def default_server(**environment: str) -> Iterator[Server]:
    """`serve` on a site that already exists, as on every start but the first."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "data", **DEFAULTS, **environment)
        server.manage("bootstrap")
        server.start()
        try:
            yield server
        finally:
            server.finish()


def enter_throwaway_site() -> Path:
    """Sets Django up in this process, on a new site that lasts as long. Returns its data folder."""
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    site = Installation(Path(folder.name) / "data", **DEFAULTS)
    site.manage("bootstrap")
    os.environ.update(site.environment)
    django.setup()
    return Path(site.data)


def cpu_seconds(pid: int) -> float:
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def family_of(pid: int) -> list[int]:
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]
