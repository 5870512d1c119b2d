"""Taking a step on a route, and moving between routes."""

from collections.abc import Iterable

from games.pokerpg.engine import odds
from games.pokerpg.engine.content import RouteKind
from games.pokerpg.engine.items.finding import find_item
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles.herds import meet_wilds
from games.pokerpg.engine.journey.battles.rewards import fortune
from games.pokerpg.engine.journey.commands import Explore, Travel
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import count_step
from games.pokerpg.engine.journey.hunters.arrival import meet_hunter
from games.pokerpg.engine.journey.nest.care import tend_nest
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.journey.wildlife.appearing import are_all_repelled, draw_wild
from games.pokerpg.engine.journey.wildlife.repels import wear_repel
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.odds import Step

SCENERY_ROLLS = 1 << 16


@rule(Explore)
class Exploring(Rule[Explore]):
    def candidates(self, now: Situation) -> Iterable[Explore]:
        return [Explore()]

    def refusal(self, now: Situation, command: Explore) -> str | None:
        return refusals.ROUTE_EXHAUSTED if now.is_exhausted(now.route) else None

    def perform(self, game: Game, command: Explore) -> None:
        tend_nest(game)
        count_step(game)
        match _step(game):
            case Step.WILD if are_all_repelled(game):
                _wander(game)
            case Step.WILD:
                meet_wilds(game, lambda: draw_wild(game))
            case Step.HUNTER:
                meet_hunter(game)
            case Step.ITEM:
                _find_item(game)
            case Step.MONEY:
                _find_money(game)
            case Step.SCENERY:
                _wander(game)
        wear_repel(game)


def _step(game: Game) -> Step:
    if game.journey.standing.is_newcomer and not game.journey.sightings:
        return Step.WILD
    return game.dice(Stream.EXPLORING).weighted(odds.STEP_WEIGHTS)


def _find_item(game: Game) -> None:
    item = find_item(game)
    if item is None:
        _wander(game)
        return
    game.journey.stow(item)
    game.emit(events.FoundItem(item))


def _find_money(game: Game) -> None:
    amount = game.dice(Stream.LOOT).between(*odds.FOUND_MONEY) * fortune(game)
    game.journey.earn(amount)
    game.emit(events.FoundMoney(amount))


def _wander(game: Game) -> None:
    game.emit(events.Wandered(game.dice(Stream.LOOT).below(SCENERY_ROLLS)))


@rule(Travel)
class Travelling(Rule[Travel]):
    def candidates(self, now: Situation) -> Iterable[Travel]:
        return [Travel(route=route.id) for route in now.region.routes]

    def refusal(self, now: Situation, command: Travel) -> str | None:
        route = now.region.route(command.route)
        if route is None:
            return refusals.UNKNOWN_ROUTE
        if route.id == now.journey.route:
            return refusals.ALREADY_HERE
        if now.is_open(route):
            return None
        if route.kind is RouteKind.SANCTUARY:
            return refusals.SANCTUARY_CLOSED
        return refusals.route_closed(route.unlock_level)

    def perform(self, game: Game, command: Travel) -> None:
        travel(game, command.route)


def travel(game: Game, route_id: str) -> None:
    game.journey.route = route_id
    game.emit(events.Arrived(route_id))
