import pytest
from django.core.cache import cache
from django.test import Client

from accounts.roles import Role
from tests.support.staff import user_in


@pytest.fixture(autouse=True)
def fresh_rate_limits(db):
    cache.clear()


@pytest.fixture
def triager():
    return user_in(Role.TRIAGERS)


@pytest.fixture
def desk(triager):
    """The triager's browser."""
    client = Client()
    client.force_login(triager)
    return client
