import pytest
from django.test import Client

from accounts.roles import Role
from tests.support.staff import user_in


@pytest.fixture(autouse=True)
def database(db):
    """Every test here needs it."""


@pytest.fixture
def triager():
    return user_in(Role.TRIAGERS)


@pytest.fixture
def desk(triager):
    """The triager's browser."""
    client = Client()
    client.force_login(triager)
    return client
