"""The database of in-process tests: migrated, with the default content already published."""

import sqlite3
from contextlib import closing

import pytest
from django.conf import settings
from django.db import connection

from tests.support.machine import DATABASE, postgresql_address
from tests.support.server import Installation
from tests.support.services import administer, postgresql_service

#: Puts the database back as the run found it.
RESET = pytest.StashKey()

NOTE_COUNTERS = """
CREATE SCHEMA tests;
CREATE TABLE tests.counters AS SELECT sequencename, last_value FROM pg_sequences
"""
REWIND_COUNTERS = """
SELECT setval(sequencename::text, coalesce(last_value, 1), last_value IS NOT NULL)
FROM tests.counters
"""


def is_postgresql_run():
    return connection.vendor == "postgresql"


def sqlite_from(data):
    name = settings.DATABASES["default"]["NAME"]

    def reset():
        with (
            closing(sqlite3.connect(data / name.name)) as source,
            closing(sqlite3.connect(name)) as target,
        ):
            source.backup(target)

    yield reset


def postgresql_from(data):
    """Moved over as an operator would move it."""
    port, backup = settings.DATABASES["default"]["PORT"], data / "backup.zip"

    def reset():
        connection.close()
        connection.close_pool()
        drop = f"DROP DATABASE {DATABASE} WITH (FORCE)"
        administer(port, drop, f"CREATE DATABASE {DATABASE} TEMPLATE pristine")

    with postgresql_service(port):
        administer(port, "CREATE DATABASE pristine")
        Installation(data).manage("backup", backup)
        Installation(data, DATABASE_URL=postgresql_address(port, "pristine")).manage(
            "restore", backup
        )
        administer(port, NOTE_COUNTERS, database="pristine")
        yield reset
        connection.close_pool()


@pytest.fixture(scope="session")
def reset_database(copy_data):
    yield from (postgresql_from if is_postgresql_run() else sqlite_from)(copy_data())


@pytest.fixture(scope="session")
def django_db_setup(request, django_test_environment, reset_database):
    """Replaces pytest-django's fixture: copying is quicker than migrating and loading."""
    request.config.stash[RESET] = reset_database
    reset_database()


def uses_the_database(item):
    fixtures = {"db", "transactional_db"}
    return item.get_closest_marker("django_db") or fixtures.intersection(item.fixturenames)


def commits_for_real(item):
    marker = item.get_closest_marker("django_db")
    return "transactional_db" in item.fixturenames or (marker and marker.kwargs.get("transaction"))


def pytest_collection_modifyitems(config, items):
    """The other tests would only repeat the run on SQLite."""
    if is_postgresql_run():
        config.hook.pytest_deselected(items=[each for each in items if not uses_the_database(each)])
        items[:] = filter(uses_the_database, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Django empties every table after a transactional test, so put the content back."""
    try:
        return (yield)
    finally:
        if nextitem and RESET in item.config.stash:
            if commits_for_real(item):
                item.config.stash[RESET]()
            elif is_postgresql_run():
                # A rollback gives back SQLite's ids, but not PostgreSQL's.
                port = settings.DATABASES["default"]["PORT"]
                administer(port, REWIND_COUNTERS, database=DATABASE)
