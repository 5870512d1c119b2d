"""Changes a running server's saved journey, to spare a browser test the way there."""

from textwrap import dedent

SCRIPT = """
import json
from games.pokerpg.engine.births import fresh_move, new_pokemon
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey import saves
from games.pokerpg.journeys.models import Journey

row = Journey.objects.get(id="{id}")
journey = saves.load(json.loads(row.snapshot))
def born(species, level):
    return new_pokemon(journey.take_uid(), SPECIES[species], level, Dice.seeded(1, species))
{code}
row.snapshot = json.dumps(saves.dump(journey))
row.save()
"""


def plant(server, game, code):
    """Runs `code` on the open `journey`, with `born` and `fresh_move` at hand, and reloads."""
    journey_id = game.page.url.split("/jornada/")[1].split("/")[0]
    server.python(f"exec({SCRIPT.format(id=journey_id, code=dedent(code))!r}, {{}})")
    game.page.reload()
    return game.settle()
