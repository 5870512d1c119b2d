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

from tests.support.machine import DATABASE, free_port, postgresql_address, unavailable, wait_until


class Service:
    """A program that can be stopped, and started again at the same `url` with the same files."""

    def __init__(self, url, command, answers, folder, **options):
        self.url, self.command, self.answers = url, command, answers
        self.folder, self.options = folder, options

    def start(self):
        log = self.folder / "server.log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, stdout=output, stderr=output, **self.options
            )
        wait_until(lambda: self.process.poll() is not None or self.answers(), self.command[0])
        assert self.process.poll() is None, log.read_text()

    def stop(self, by=signal.SIGINT):
        self.process.send_signal(by)
        self.process.wait()

    @contextmanager
    def running(self):
        try:
            self.start()
            yield self
        finally:
            self.stop()


def postgresql_programs():
    """Debian keeps the server's programs off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if not initdb:
        unavailable("PostgreSQL is not installed (no initdb)")
    return Path(initdb).resolve().parent


def administer(port, *statements, database="postgres"):
    with psycopg.connect(postgresql_address(port, database), autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


@contextmanager
def postgresql_service(port=None):
    """Running, with an empty database."""
    programs, port = postgresql_programs(), port or free_port()

    def answers():
        try:
            administer(port)
        except psycopg.OperationalError:
            return False
        return True

    # PostgreSQL refuses to run as root, and no other user can enter root's pytest folder.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="fliperama-postgresql-") as name:
        folder = Path(name)
        if user:
            shutil.chown(folder, user)
        initdb = [programs / "initdb", "--no-sync", "--auth=trust", "--no-locale", "-E", "UTF8"]
        initdb += ["-U", "fliperama", "data"]
        subprocess.run(initdb, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)
        command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(port)]
        command += ["-F", "-k", ""]
        service = Service(postgresql_address(port), command, answers, folder, user=user)
        with service.running():
            administer(port, f"CREATE DATABASE {DATABASE}")
            yield service


@contextmanager
def postgresql():
    """The address of an empty database."""
    with postgresql_service() as service:
        yield service.url


def redis_service(folder):
    """Running. It keeps nothing, so a restart empties it."""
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
    return Service(url, command, answers, folder).running()


@pytest.fixture
def postgresql_url():
    with postgresql() as url:
        yield url


@pytest.fixture
def redis_url(tmp_path_factory):
    """The address of an empty Redis."""
    with redis_service(tmp_path_factory.mktemp("redis")) as service:
        yield service.url
