"""Puts an egg in a stored journey."""

import time

from games.pokerpg.engine.breeding import hatchling
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.nest.egg import FEWEST_STEPS, SECONDS_PER_STEP, Egg
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save


def plant_egg(journey_id, species, seconds_left):
    rows = Journey.objects.filter(id=journey_id)
    save = Save.of(rows.get())
    baby = hatchling(save.state.take_uid(), SPECIES[species], Dice.seeded(1))
    laid_at = int(time.time()) + seconds_left - FEWEST_STEPS * SECONDS_PER_STEP
    save.state.eggs.append(Egg(baby=baby, laid_at=laid_at, steps_needed=FEWEST_STEPS))
    rows.update(**save.columns())
