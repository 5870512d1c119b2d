"""The permission check that every staff action starts with."""

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from accounts.models import User


def require(user: User | AnonymousUser, permission: str) -> None:
    """Raise PermissionDenied unless `user` is active and holds `permission` ("app.codename")."""
    if not user.has_perm(permission):
        raise PermissionDenied(permission)


def staff_of(request: HttpRequest) -> User:
    """Who is behind a request that the admin has let through."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user
