"""Loads the shared fixtures, fixes the luck, and marks each test by the programs that it needs."""

import random
import secrets

import pytest

pytest_plugins = [
    "tests.support.browser",
    "tests.support.rates",
    "tests.support.server",
    "tests.support.services",
    # These import the two above, which pytest must load first to explain their assertions.
    "tests.support.cluster",
    "tests.support.database",
]

FIXTURES_OF_MARKER = {
    "browser": {"browser"},
    "postgresql": {"postgresql_url", "cluster"},
    "redis": {"redis_url", "cluster"},
}


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """Where the site runs in the test's own process, its dice fall the same way on every run."""
    monkeypatch.setattr(secrets, "randbits", random.Random(request.node.nodeid).getrandbits)


def pytest_itemcollected(item):
    for marker, fixtures in FIXTURES_OF_MARKER.items():
        if fixtures.intersection(item.fixturenames):
            item.add_marker(getattr(pytest.mark, marker))
