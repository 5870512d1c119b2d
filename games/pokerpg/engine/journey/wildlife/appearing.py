"""Which wild species a step brings. The dice and the route's Pokédex both read this."""

from fractions import Fraction

from games.pokerpg.engine import odds
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.items.lures import lured
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.spawns import Spawn, spawn_table


def wild_table(now: Situation) -> list[Spawn]:
    """The current route's residents, before any hunt or repel."""
    # What is in the bag depends on how one has fought, which must not sway a daily challenge.
    bait = () if now.journey.daily else now.journey.bag
    return lured(now.content.derive(_table, now.journey.region, now.journey.route), bait)


def _table(content: Content, region_id: str, route_id: str) -> list[Spawn]:
    region = content.region_by_id[region_id]
    return spawn_table(content, region, next(r for r in region.routes if r.id == route_id))


def residents(now: Situation) -> list[str]:
    return [each.species for each in now.content.derive(_table, now.region.id, now.route.id)]


def rates(now: Situation) -> dict[str, Fraction]:
    """Each species' share of the route's wild encounters, mythicals last."""
    table, mythicals = wild_table(now), now.route.mythicals
    per_weight = (1 - odds.MYTHICAL * bool(mythicals)) / sum(spawn.weight for spawn in table)
    shares = {spawn.species: spawn.weight * per_weight for spawn in table}
    return shares | {species: odds.MYTHICAL / len(mythicals) for species in mythicals}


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
    dice, mythicals = game.dice(Stream.EXPLORING), game.route.mythicals
    if mythicals and dice.chance(odds.MYTHICAL):
        return dice.pick(mythicals)
    return dice.weighted([(spawn.species, spawn.weight) for spawn in wild_table(game)])
