"""People in the staff's groups."""

from django.contrib.auth.models import Group

from accounts.models import User
from accounts.roles import ADMIN_ROLES


def user_in(*roles):
    name = f"equipe{User.objects.count()}"
    return enlist(User.objects.create_user(name), *roles)


def enlist(user, *roles):
    user.groups.set(Group.objects.filter(name__in=roles))
    user.is_staff = not ADMIN_ROLES.isdisjoint(roles)
    user.save()
    return user
