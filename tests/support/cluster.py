"""The site as production runs it: several daphnes, a worker and beat, on PostgreSQL and Redis."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

from tests.support.machine import free_port, wait_until
from tests.support.server import ROOT, Installation


@dataclass
class Daphne:
    url: str
    process: subprocess.Popen

    def answers(self):
        assert self.process.poll() is None, "daphne has stopped"
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False


class Cluster(Installation):
    @contextmanager
    def running(self):
        self.manage("bootstrap")
        self.log, self.processes = self.data / "cluster.log", []
        try:
            celery = ("celery", "--app=config.celery")
            self._launch(*celery, "worker", "--pool=threads", "--concurrency=2")
            self._launch(*celery, "beat", f"--schedule={self.data / 'beat'}")
            self.daphnes = [self._daphne(), self._daphne()]
            for daphne in self.daphnes:
                wait_until(daphne.answers, "daphne to start")
            yield self
        finally:
            for process in self.processes:
                process.kill()
                process.wait()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def _daphne(self):
        port = free_port()
        process = self._launch("daphne", f"--port={port}", "config.asgi:application")
        return Daphne(f"http://127.0.0.1:{port}", process)

    def _launch(self, *arguments):
        command = [sys.executable, "-m", *arguments]
        with self.log.open("a") as log:
            self.processes.append(
                subprocess.Popen(command, cwd=ROOT, env=self.environment, stdout=log, stderr=log)
            )
        return self.processes[-1]
