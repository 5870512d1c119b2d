"""The site as production runs it: two daphnes, workers and beat, on PostgreSQL and Redis."""

from contextlib import contextmanager

import httpx
import psycopg
import pytest

from tests.support.machine import free_port, wait_until
from tests.support.server import Installation
from tests.support.services import postgresql_service, redis_service

STOP_SECONDS = 60


class Role:
    """One process, which can be killed and started again."""

    def __init__(self, cluster, *arguments):
        self.cluster, self.arguments, self.process = cluster, arguments, None

    def start(self):
        with self.cluster.log.open("a") as log:
            self.process = self.cluster.spawn(*self.arguments, stdout=log, stderr=log)

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        """As a service manager would. Returns the exit code."""
        self.process.terminate()
        return self.process.wait(STOP_SECONDS)


class Daphne(Role):
    def __init__(self, cluster):
        port = free_port()
        super().__init__(cluster, "web", f"--port={port}")
        self.url = f"http://127.0.0.1:{port}"

    def answers(self):
        assert self.is_running, self.cluster.log.read_text()
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False


class Cluster(Installation):
    def __init__(self, data, postgresql, redis):
        super().__init__(data, DATABASE_URL=postgresql.url, REDIS_URL=redis.url)
        self.postgresql, self.redis, self.log = postgresql, redis, data.with_suffix(".log")
        self.daphnes = [Daphne(self), Daphne(self)]
        self.workers, self.beat = [Role(self, "worker"), Role(self, "worker")], Role(self, "beat")
        self.roles = [*self.daphnes, *self.workers, self.beat]

    def start(self):
        """Whichever processes are not running."""
        for role in self.roles:
            if not role.is_running:
                role.start()
        for daphne in self.daphnes:
            wait_until(daphne.answers, "daphne to start")

    def query(self, sql, *parameters):
        with psycopg.connect(self.postgresql.url, autocommit=True) as database:
            return database.execute(sql, parameters).fetchall()

    @contextmanager
    def running(self):
        self.manage("bootstrap")
        try:
            self.start()
            yield self
        finally:
            for role in self.roles:
                role.kill()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Shared by the tests of one file, as it is slow to start."""
    folder = tmp_path_factory.mktemp("cluster")
    with (
        redis_service(folder) as redis,
        postgresql_service() as postgresql,
        Cluster(folder / "data", postgresql, redis).running() as site,
    ):
        yield site
