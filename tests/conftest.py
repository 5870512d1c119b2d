"""Loads the shared fixtures, and marks each test by the programs that it needs."""

import pytest

pytest_plugins = [
    "tests.support.browser",
    "tests.support.database",
    "tests.support.server",
    "tests.support.services",
]

MARKER_OF_FIXTURE = {"browser": "browser", "postgresql_url": "postgresql", "redis_url": "redis"}


def pytest_itemcollected(item):
    for fixture, marker in MARKER_OF_FIXTURE.items():
        if fixture in item.fixturenames:
            item.add_marker(getattr(pytest.mark, marker))
