"""In whose name a command acts."""

from django.core.management.base import CommandError
from django.db.models import Q

from accounts.actions import ensure_owner
from accounts.models import User


def author_named(name: str | None) -> User:
    """Whose username or e-mail address `--by` says, or else the first superuser."""
    named = Q(username=name) | Q(email__iexact=name)
    user = User.objects.filter(named).order_by("pk").first() if name else ensure_owner()
    if user is None:
        raise CommandError("Usuário não encontrado. Diga em --by em nome de quem agir.")
    return user
