"""PostgreSQL and Redis servers that the tests start for themselves, so nobody's data is at risk."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.machine import free_port, unavailable, wait_until


@contextmanager
def running(command, answers, folder, **options):
    log = folder / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output, **options)
    try:
        wait_until(lambda: process.poll() is not None or answers(), f"{command[0]} to start")
        assert process.poll() is None, log.read_text()
        yield
    finally:
        process.send_signal(signal.SIGINT)
        process.wait()


def postgresql_programs():
    """Debian keeps the server's programs off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if not initdb:
        unavailable("PostgreSQL is not installed (no initdb)")
    return Path(initdb).resolve().parent


@contextmanager
def postgresql():
    """The address of an empty database."""
    programs = postgresql_programs()
    port = free_port()
    address = f"postgres://fliperama@127.0.0.1:{port}"

    def create_database():
        try:
            with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
                return connection.execute("CREATE DATABASE fliperama_test")
        except psycopg.OperationalError:
            return False

    # PostgreSQL refuses to run as root, and no other user can enter root's pytest folder.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="fliperama-postgresql-") as name:
        folder = Path(name)
        if user:
            shutil.chown(folder, user)
        initdb = [programs / "initdb", "--no-sync", "--auth=trust", "--no-locale", "-E", "UTF8"]
        subprocess.run([*initdb, "-U", "fliperama", "data"], cwd=folder, user=user, check=True)
        command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port)]
        with running([*command, "-F", "-k", ""], create_database, folder, user=user):
            yield f"{address}/fliperama_test"


@pytest.fixture
def postgresql_url():
    with postgresql() as url:
        yield url


@pytest.fixture
def redis_url(tmp_path_factory):
    """The address of an empty Redis."""
    program = shutil.which("redis-server") or unavailable(
        "Redis is not installed (no redis-server)"
    )
    port = free_port()
    url = f"redis://127.0.0.1:{port}/0"

    def answers():
        try:
            with redis.from_url(url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False

    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with running(command, answers, tmp_path_factory.mktemp("redis")):
        yield url
