"""Which wild species a step brings. The dice and the route's Pokédex both read this."""

from fractions import Fraction
from typing import NamedTuple

from games.pokerpg.engine import odds
from games.pokerpg.engine.career.elusive import is_absent
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.items.lures import lured
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.spawns import Spawn, spawn_table


class Population(NamedTuple):
    table: list[Spawn]
    mythicals: list[str]


def wild_table(now: Situation) -> list[Spawn]:
    """The current route's residents, before any hunt or repel."""
    # What is in the bag depends on how one has fought, which must not sway a daily challenge.
    bait = () if now.journey.daily else now.journey.bag
    return lured(_population(now).table, bait)


def population(
    content: Content, region_id: str, route_id: str, found: tuple[str, ...]
) -> Population:
    """Without the mission Pokémon that have not been `found`."""
    region = content.region_by_id[region_id]
    route = next(each for each in region.routes if each.id == route_id)
    return Population(
        [
            each
            for each in spawn_table(content, region, route)
            if not is_absent(each.species, found)
        ],
        [species for species in route.mythicals if not is_absent(species, found)],
    )


def _population(now: Situation) -> Population:
    journey = now.journey
    found = journey.standing.elusive_found
    return now.content.derive(population, journey.region, journey.route, found)


def residents(now: Situation) -> list[str]:
    return own_wilds(now) or [each.species for each in _population(now).table]


def own_wilds(now: Situation) -> list[str]:
    """Those that a Saga's map has in place of its route's, if any."""
    saga = now.journey.saga
    return list(now.content.story.maps[saga.position.map].wilds) if saga else []


def rates(now: Situation) -> dict[str, Fraction]:
    return shares(wild_table(now), _population(now).mythicals)


def shares(table: list[Spawn], mythicals: list[str]) -> dict[str, Fraction]:
    """Each species' share of a route's wild encounters, mythicals last."""
    per_weight = (1 - odds.MYTHICAL * bool(mythicals)) / sum(spawn.weight for spawn in table)
    common = {spawn.species: spawn.weight * per_weight for spawn in table}
    return common | {species: odds.MYTHICAL / len(mythicals) for species in mythicals}


def quarry(now: Situation) -> str | None:
    """The species hunted on this route, as long as it lives here."""
    species = now.journey.quarries.get(now.journey.route)
    return species if species and species in residents(now) else None


def are_all_repelled(now: Situation) -> bool:
    repel = now.journey.repel
    return repel is not None and repel.spares not in residents(now)


def draw_wild(game: Game) -> str:
    """A repel outranks a hunt while it lasts."""
    repel = game.journey.repel
    if only := (repel.spares if repel else quarry(game)):
        return only
    return draw_resident(game)


def draw_resident(game: Game) -> str:
    """Whatever repel or hunt is on."""
    dice, mythicals = game.dice(Stream.EXPLORING), _population(game).mythicals
    if own := own_wilds(game):
        return dice.pick(own)
    if mythicals and dice.chance(odds.MYTHICAL):
        return dice.pick(mythicals)
    return dice.weighted([(spawn.species, spawn.weight) for spawn in wild_table(game)])
