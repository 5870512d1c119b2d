"""Loads the shared fixtures, fixes the luck, and marks each test by the programs that it needs."""

import random
import secrets

import pytest

pytest_plugins = [
    "tests.support.browser",
    "tests.support.database",
    "tests.support.server",
    "tests.support.services",
]

MARKER_OF_FIXTURE = {"browser": "browser", "postgresql_url": "postgresql", "redis_url": "redis"}


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """Where the site runs in the test's own process, its dice fall the same way on every run."""
    monkeypatch.setattr(secrets, "randbits", random.Random(request.node.nodeid).getrandbits)


def pytest_itemcollected(item):
    for fixture, marker in MARKER_OF_FIXTURE.items():
        if fixture in item.fixturenames:
            item.add_marker(getattr(pytest.mark, marker))
