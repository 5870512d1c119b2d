"""The database of in-process tests: migrated, with the default content already published."""

import sqlite3
from contextlib import closing

import pytest
from django.conf import settings

PRISTINE = pytest.StashKey()


def restore(pristine):
    with (
        closing(sqlite3.connect(pristine)) as source,
        closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as target,
    ):
        source.backup(target)


@pytest.fixture(scope="session")
def django_db_setup(request, django_test_environment, copy_data):
    """Replaces pytest-django's fixture: copying a file is quicker than migrating and loading."""
    pristine = copy_data() / settings.DATABASES["default"]["NAME"].name
    request.config.stash[PRISTINE] = pristine
    restore(pristine)


def commits_for_real(item):
    marker = item.get_closest_marker("django_db")
    return "transactional_db" in item.fixturenames or (marker and marker.kwargs.get("transaction"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """Django empties every table after a transactional test, so put the content back."""
    try:
        return (yield)
    finally:
        if commits_for_real(item) and PRISTINE in item.config.stash:
            restore(item.config.stash[PRISTINE])
