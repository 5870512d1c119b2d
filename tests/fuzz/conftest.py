"""`FUZZ_EFFORT=30 FUZZ_SEED=2 pytest tests/fuzz` looks further than the usual quick run."""

import logging
import os
import signal
import traceback
from contextlib import contextmanager
from random import Random

import pytest
from django.db import transaction

from games.packs.published import edition_of
from tests.support.server import ROOT

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))
#: Of the processor, so that a busy machine fails nothing.
HANG_SECONDS = 10


class Hang(BaseException):
    """No `except Exception` in the product may swallow it."""


class Fuzzer(logging.Handler):
    """Goes on after a fault, and keeps the first input for each place that failed."""

    def __init__(self, name):
        super().__init__(logging.ERROR)
        self.seed, self.effort, self.random = SEED, EFFORT, Random(f"{SEED} {name}")
        self.faults, self.input = {}, None

    def rounds(self, quick):
        return range(quick * EFFORT)

    @contextmanager
    def trying(self, *what):
        """Whatever the block writes is undone."""
        self.input = what
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
        try:
            with transaction.atomic():
                yield
                transaction.set_rollback(True)
        except (Exception, Hang) as error:
            self.note(error)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def emit(self, record):
        """Every answer of 500 is logged."""
        if record.exc_info:
            self.note(record.exc_info[1])

    def note(self, error):
        frames = traceback.extract_tb(error.__traceback__)
        ours = [f for f in frames if f.filename.startswith(str(ROOT)) and ".venv" not in f.filename]
        trail = [f"{f.filename.removeprefix(str(ROOT))}:{f.lineno}" for f in ours[:-5:-1]]
        report = f"{error!a:.200}\n  at {', '.join(trail)}\n  with {self.input!a:.600}"
        self.faults.setdefault((type(error), *trail[:1]), report)


def _hang(*_):
    raise Hang


@pytest.fixture
def fuzz(request, db):
    fuzzer = Fuzzer(request.node.name)
    earlier = signal.signal(signal.SIGVTALRM, _hang)
    logging.getLogger().addHandler(fuzzer)
    yield fuzzer
    logging.getLogger().removeHandler(fuzzer)
    signal.signal(signal.SIGVTALRM, earlier)
    edition_of.cache_clear()
    if fuzzer.faults:
        pytest.fail("\n".join(fuzzer.faults.values()), pytrace=False)
