import pytest
from django.contrib.auth.models import Permission

from games.packs.published import edition_of
from games.pokerpg.content.models import Route


@pytest.fixture(autouse=True)
def forget_packs():
    """Each test's packs are undone, and the next test's get the same numbers."""
    yield
    edition_of.cache_clear()


@pytest.fixture
def staff(db, django_user_model):
    """`staff("publish_pack", ...)`: a member of staff with just these permissions."""

    def create(*codenames):
        name = f"staff{django_user_model.objects.count()}"
        user = django_user_model.objects.create_user(name, is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        return user

    return create


@pytest.fixture
def first_route(db):
    return Route.objects.get(region="kanto", position=1)


@pytest.fixture
def final_route(db):
    return Route.objects.get(region="kanto", kind="final")
