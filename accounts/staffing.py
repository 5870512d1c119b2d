"""Every write to the staff's groups: making them, and choosing who is in them."""

from collections.abc import Collection

from django.contrib.auth.models import Group, Permission
from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import User
from accounts.roles import ADMIN_ROLES, Role, permissions_of


@transaction.atomic
def make_groups() -> None:
    """Only adds, so a permission that an owner gave a group survives every start."""
    rows = Permission.objects.values_list("content_type__app_label", "codename", "pk")
    known = {f"{app}.{codename}": pk for app, codename, pk in rows}
    for role in Role:
        wanted = permissions_of(role)
        if unknown := wanted - known.keys():
            raise LookupError(f"No such permission for {role.name}: {', '.join(sorted(unknown))}")
        group, _ = Group.objects.get_or_create(name=role.value)
        group.permissions.add(*(known[name] for name in wanted))


def roles_of(user: User) -> set[Role]:
    return {Role(group.name) for group in user.groups.all() if group.name in Role.values}


@transaction.atomic
def set_roles(user: User, roles: Collection[Role], *, by: User) -> None:
    """The admin opens to the user for as long as they have something to do in it."""
    if not (by.is_active and by.is_superuser):
        raise PermissionDenied
    others = list(user.groups.exclude(name__in=Role.values))
    user.groups.set([*others, *Group.objects.filter(name__in=roles)])
    has_other_work = user.is_superuser or bool(others) or user.user_permissions.exists()
    user.is_staff = not ADMIN_ROLES.isdisjoint(roles) or (user.is_staff and has_other_work)
    user.save(update_fields=["is_staff"])
