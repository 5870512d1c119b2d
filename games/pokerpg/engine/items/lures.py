"""An evolution item in the bag draws out the species that evolve with it."""

from collections.abc import Container
from dataclasses import replace

from games.pokerpg.engine import odds
from games.pokerpg.engine.evolution.paths import paths_of
from games.pokerpg.engine.spawns import Spawn


def lured(table: list[Spawn], bag: Container[str]) -> list[Spawn]:
    return [
        replace(spawn, weight=spawn.weight * odds.LURE)
        if any(item in bag for path in paths_of(spawn.species) for item in path.items)
        else spawn
        for spawn in table
    ]
