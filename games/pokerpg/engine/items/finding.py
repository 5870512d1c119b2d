"""Which item lies on the ground, and which one an Alpha leaves."""

from collections.abc import Iterable
from fractions import Fraction

from games.pokerpg.engine import odds
from games.pokerpg.engine.evolution.paths import LINKING_CORD, species_by_item
from games.pokerpg.engine.items.evolvers import served_by
from games.pokerpg.engine.items.holdables import BERRIES, GEAR
from games.pokerpg.engine.items.training import HEART_SCALE
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.odds import Find

Pool = Iterable[tuple[str, int]]


def find_tiers(route_number: int) -> list[tuple[Find, Fraction]]:
    """In the order that they are tried."""
    is_late = route_number >= odds.FIRST_ROUTE_OF_LATE_FINDS
    return [(find, chance) for find, chance in odds.FINDS if is_late or find not in odds.LATE_FINDS]


def find_item(game: Game) -> str | None:
    for find, chance in find_tiers(game.region.number_of(game.route)):
        if game.dice(Stream.LOOT).chance(chance) and (item := draw(game, find)):
            return item
    return None


def draw(game: Game, find: Find) -> str | None:
    """None where staff have retired all that there is of this kind."""
    pool = [(item, weight) for item, weight in _pool(game, find) if game.is_in_circulation(item)]
    return game.dice(Stream.LOOT).weighted(pool) if pool else None


def _pool(now: Situation, find: Find) -> Pool:
    match find:
        case Find.HEART_SCALE:
            return [(HEART_SCALE, 1)]
        case Find.EVOLUTION:
            items = [item for item in species_by_item() if item != LINKING_CORD]
            return [(item, odds.WANTED_FIND if _is_wanted(now, item) else 1) for item in items]
        case Find.GEAR:
            return [(item, 1) for item in GEAR]
        case Find.BERRY:
            return [(item, 1) for item in BERRIES]
        case Find.COMMON:
            return odds.COMMON_FINDS


def _is_wanted(now: Situation, item: str) -> bool:
    lacking = [pokemon for pokemon in now.journey.party if pokemon.item != item]
    return item not in now.journey.bag and bool(served_by(now, item, lacking))
