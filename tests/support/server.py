"""The product as an operator runs it: real commands, in processes of their own."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import weakref
from functools import cached_property
from pathlib import Path

import pytest

from tests.support.machine import run_folder, wait_until

ROOT = Path(__file__).parents[2]


class Installation:
    """A data folder and an environment, in which `manage.py` can be run."""

    program = (ROOT / "manage.py",)

    def __init__(self, data, **environment):
        self.data = data
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "FLIPERAMA_DATA": str(data),
            **environment,
        }

    def spawn(self, *arguments, **streams):
        command = [sys.executable, *self.program, *arguments]
        return subprocess.Popen(command, env=self.environment, text=True, **streams)

    def attempt(self, *arguments):
        process = self.spawn(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        stdout, stderr = process.communicate()
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    def manage(self, *arguments):
        """Run a command that must succeed, and return what it printed."""
        result = self.attempt(*arguments)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def python(self, code):
        """Run code in Django's shell, with every model imported; return what it printed."""
        print(json.dumps(code), file=self._shell.stdin, flush=True)
        answer = json.loads(self._shell.stdout.readline())
        assert not answer["has_failed"], answer["output"]
        return answer["output"].strip()

    @cached_property
    def _shell(self):
        command = [sys.executable, "-m", "tests.support.shell"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        shell = subprocess.Popen(command, cwd=ROOT, env=self.environment, text=True, **pipes)
        weakref.finalize(self, shell.communicate)
        return shell


class Server(Installation):
    """`manage.py serve` on a free loopback port. `url` has no trailing slash."""

    def start(self, port=0):
        self.log = self.data.with_suffix(".log")
        with self.log.open("w") as log:
            self.process = self.spawn("serve", f"--port={port}", stdout=log, stderr=log)
        wait_until(lambda: "Ctrl-C" in self.output or not self.is_running, "the server to start")
        assert self.is_running, self.output
        self.url, self.port = re.search(r"(http://127\.0\.0\.1:(\d+))/\n", self.output).groups()
        return self

    @property
    def is_running(self):
        return self.process.poll() is None

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    @property
    def printed_admin_link(self):
        return re.search(r"http\S+/admin/\S+", self.output)[0]

    def admin_link(self):
        command = f"call_command('admin_link', site={self.url!r}, skip_checks=True)"
        printed = self.python(f"from django.core.management import call_command; {command}")
        return re.search(r"http\S+", printed)[0]

    def stop(self, by=signal.SIGINT):
        """Return the exit code."""
        self.process.send_signal(by)
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def finish(self):
        self.stop()
        assert "Traceback" not in self.output, self.output


class LuckyServer(Server):
    """Its dice fall the same way on every run."""

    program = ("-m", "tests.support.lucky")


@pytest.fixture(scope="session")
def bootstrapped_data(tmp_path_factory):
    """A data folder with the default content published, made once a run. Copy it to use it."""
    with run_folder(tmp_path_factory) as folder:
        data = folder / "bootstrapped"
        if not data.exists():
            draft = tmp_path_factory.mktemp("bootstrapping")
            Installation(draft).manage("bootstrap")
            draft.rename(data)
    return data


@pytest.fixture(scope="session")
def copy_data(bootstrapped_data, tmp_path_factory):
    return lambda: shutil.copytree(bootstrapped_data, tmp_path_factory.mktemp("site") / "data")


@pytest.fixture(scope="module")
def server(copy_data):
    """A running server with the default content, shared by the tests of one file."""
    server = LuckyServer(copy_data()).start()
    yield server
    server.finish()


@pytest.fixture
def start_server(copy_data):
    """`start_server(data=None, **environment)`: a server that belongs to this test alone."""
    servers = []

    def start(data=None, **environment):
        servers.append(LuckyServer(data or copy_data(), **environment))
        return servers[-1].start()

    yield start
    for server in servers:
        server.stop()
    for server in servers:
        server.finish()
