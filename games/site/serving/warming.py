"""Lets each app load what it will always need, before a web process takes its first request."""

from django.db import connections
from django.dispatch import Signal

warming_up = Signal()


def warm_up() -> None:
    """A receiver that fails is logged: what it would load is loaded when first used."""
    warming_up.send_robust(None)
    connections.close_all()
