import pytest

from accounts.roles import Role
from tests.content_editor.conftest import first_route, forget_packs  # noqa: F401
from tests.packs.desk import Desk


@pytest.fixture
def editor(db):
    return Desk(Role.EDITORS)


@pytest.fixture
def publisher(db):
    return Desk(Role.PUBLISHERS)
