"""In whose name a command acts."""

from django.core.management.base import CommandError

from accounts.actions import ensure_owner
from accounts.models import User


def author_named(username: str | None) -> User:
    """What `--by` says, or else the first superuser."""
    user = User.objects.filter(username=username).first() if username else ensure_owner()
    if user is None:
        raise CommandError("Usuário não encontrado. Diga em --by em nome de quem agir.")
    return user
