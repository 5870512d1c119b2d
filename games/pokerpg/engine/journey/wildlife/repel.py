"""A repel in effect."""

from dataclasses import dataclass


@dataclass(slots=True, kw_only=True)
class Repel:
    item: str
    steps_left: int
    #: The one species that is not repelled, if any.
    spares: str | None = None
