"""A hunter crosses the player's path, with a team, its items and a belt of balls."""

from fractions import Fraction

from games.pokerpg.engine import odds
from games.pokerpg.engine.content import ItemCategory, Route, RouteKind
from games.pokerpg.engine.dex.species import SPECIES, Rarity, Species
from games.pokerpg.engine.journey.battles.encounters import meet, spawn
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.capture import ball_for
from games.pokerpg.engine.journey.hunters.events import HunterAppeared
from games.pokerpg.engine.journey.hunters.state import Hunter, Trade
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind, Stream
from games.pokerpg.engine.journey.wildlife.appearing import population
from games.pokerpg.engine.pokemon import Pokemon

FULL_TEAM = 6
PERSONA_ROLLS = 1 << 16
#: The route numbers on which each trade is met.
HAUNTS = {
    Trade.ROOKIE: range(1, 5),
    Trade.COLLECTOR: range(1, 9),
    Trade.TRACKER: range(2, 100),
    Trade.SCIENTIST: range(3, 100),
    Trade.SMUGGLER: range(5, 100),
    Trade.VETERAN: range(7, 100),
}
ITEM_BUDGET = 300
ITEM_BUDGET_PER_LEVEL = 45
LEAST_OF_BUDGET = Fraction(35, 100)


def meet_hunter(game: Game) -> None:
    dice, number = game.dice(Stream.EXPLORING), game.region.number_of(game.route)
    team = [_member(game) for _ in range(dice.weighted(odds.hunter_team_sizes(number)))]
    hunter = Hunter(
        trade=dice.pick([trade for trade, routes in HAUNTS.items() if number in routes]),
        roll=dice.below(PERSONA_ROLLS),
        ball=ball_for(max(member.level for member in team)),
        balls=dice.between(*odds.HUNTER_BALLS),
    )
    fields = odds.FULL_TEAM_FIELDS if len(team) == FULL_TEAM else odds.HUNTER_FIELDS
    game.emit(HunterAppeared(hunter, len(team)))
    meet(game, EncounterKind.HUNTER, team, at_once=dice.between(*fields), hunter=hunter)


def item_chance(level: int) -> Fraction:
    (low_level, low), (high_level, high) = odds.HUNTER_HOLDS_ITEM
    progress = Fraction(min(level, high_level) - low_level, high_level - low_level)
    return (low + (high - low) * progress) / 100


def _member(game: Game) -> Pokemon:
    dice, route = game.dice(Stream.EXPLORING), game.route
    level = dice.between(route.min_level, route.max_level)
    local = _catchable(game, route) if dice.chance(odds.HUNTER_MEMBER_IS_LOCAL) else []
    if local:
        species = dice.pick(local)
    else:
        routes = [each for each in game.region.routes if each.kind is not RouteKind.SANCTUARY]
        everyone = [species for each in routes for species in _catchable(game, each)]
        species = _stage_at(dice.pick(everyone or [SPECIES[game.region.starters[0]]]), level)
    member = spawn(game, species.id, level)
    if dice.chance(item_chance(level)) and (items := _affordable_items(game, level)):
        member.item = dice.weighted(items)
    return member


def _catchable(now: Situation, route: Route) -> list[Species]:
    found = now.journey.standing.elusive_found
    wild = now.content.derive(population, now.region.id, route.id, found)
    table = (SPECIES[entry.species] for entry in wild.table)
    return [species for species in table if species.rarity is Rarity.ORDINARY]


def _stage_at(species: Species, level: int) -> Species:
    """One brought from a later route is no further evolved than its level allows."""
    while species.evolves_from:
        earlier = SPECIES[species.evolves_from]
        if all(
            (path.level or 0) <= level for path in earlier.evolutions if path.into == species.id
        ):
            break
        species = earlier
    return species


def _affordable_items(now: Situation, level: int) -> list[tuple[str, int]]:
    """Each with its price, which is also its weight."""
    budget = ITEM_BUDGET + ITEM_BUDGET_PER_LEVEL * level
    return [
        (item.id, item.price)
        for item in now.content.items
        if item.category is ItemCategory.HELD
        and not item.is_retired
        and LEAST_OF_BUDGET * budget <= item.price <= budget
    ]
