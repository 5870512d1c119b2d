"""The permission check that every staff action starts with."""

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied

from accounts.models import User


def require(user: User | AnonymousUser, permission: str) -> None:
    """Raise PermissionDenied unless `user` is active and holds `permission` ("app.codename")."""
    if not user.has_perm(permission):
        raise PermissionDenied(permission)
