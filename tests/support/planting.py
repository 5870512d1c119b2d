"""Changes a running server's saved journey, to spare a browser test the way there."""

from textwrap import dedent

SCRIPT = """
from dataclasses import replace
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save
from tests.support.company import ambush, face, join, someone
from tests.support.journeys import Trip

rows = Journey.objects.filter(id="{id}")
save = Save.of(rows.get())
trip = Trip(save.state, save.content)
journey = trip.journey
{code}
rows.update(**replace(save, state=trip.journey).columns())
"""


def plant(server, game, code):
    """Runs `code` on the open `journey`, with its `trip` and `company` at hand, and reloads."""
    journey_id = game.page.url.split("/jornada/")[1].split("/")[0]
    server.python(f"exec({SCRIPT.format(id=journey_id, code=dedent(code))!r}, {{}})")
    game.page.reload()
    return game.settle()
