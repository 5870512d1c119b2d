"""The staff's groups, and the permissions that each app gives them."""

from collections.abc import Callable, Iterable

from django.db import models


class Role(models.TextChoices):
    """The value is the name of the group."""

    EDITORS = "Editores", "Edição: mexe no conteúdo e publica no canal de teste"
    PUBLISHERS = "Publicadores", "Publicação: põe pacotes no ar e volta atrás"
    TRIAGERS = "Triadores", "Triagem: lê e responde os relatos"
    TESTERS = "Testadores", "Testes: joga o canal de teste e usa o painel de testes"


#: Those whose work is done in the admin.
ADMIN_ROLES = frozenset({Role.EDITORS, Role.PUBLISHERS, Role.TRIAGERS})

Grant = str | Callable[[], Iterable[str]]
_grants: dict[Role, list[Grant]] = {role: [] for role in Role}


def grant(role: Role, *permissions: Grant) -> None:
    """Call from `AppConfig.ready`, with "app.codename"s or a function that lists them later."""
    _grants[role].extend(permissions)


def permissions_of(role: Role) -> set[str]:
    return {
        name for each in _grants[role] for name in ([each] if isinstance(each, str) else each())
    }
