"""A command as a view lists it."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.commands import Command


@dataclass(frozen=True, slots=True)
class Offer:
    """A command to send back as it is, or the reason that it cannot be sent now."""

    command: Command
    refusal: str | None
