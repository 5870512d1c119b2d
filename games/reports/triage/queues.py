"""The tabs above the list of reports."""

from django.db.models import Q

from accounts.models import User
from games.reports.models import CLOSED, OPEN, Status

PARAMETER = "fila"


def queues_of(triager: User) -> dict[str, tuple[str, Q]]:
    """Each one's label and condition, by its name in the address. A duplicate waits in none."""
    waiting = Q(status__in=OPEN, original=None)
    return {
        "novos": ("Novos", Q(status=Status.NEW)),
        "abertos": ("Abertos", waiting),
        "meus": ("Comigo", waiting & Q(assignee=triager)),
        "livres": ("Sem responsável", waiting & Q(assignee=None)),
        "fechados": ("Fechados", Q(status__in=CLOSED)),
    }
