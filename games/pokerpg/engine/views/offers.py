"""A command as a view lists it."""

from games.pokerpg.engine.journey.commands import Command
from games.pokerpg.engine.views.declaring import small_view


@small_view
class Offer:
    """A command to send back as it is, or the reason that it cannot be sent now."""

    command: Command
    refusal: str | None
