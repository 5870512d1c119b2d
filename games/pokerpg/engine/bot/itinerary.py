"""Where the bot goes between battles, and when it dares a challenge."""

from collections.abc import Iterator

from games.pokerpg.engine.bot import friends, outfitting, shopping
from games.pokerpg.engine.bot.tactics import potions
from games.pokerpg.engine.content import Route, RouteKind
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.journey.commands import (
    ChallengeAlpha,
    ChallengeLegendaries,
    Command,
    EnterShop,
    Explore,
    Travel,
    UseItem,
    VisitCentre,
)
from games.pokerpg.engine.journey.modes import Fainting
from games.pokerpg.engine.journey.rules.centre import centre_price
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.missions.mission import Goal
from games.pokerpg.engine.missions.progress import progress, under_way
from games.pokerpg.engine.pokemon import MAX_LEVEL, Pokemon

LOW_PP = 6
#: Levels to gain before another try at a challenge that was lost.
LEVELS_BETWEEN_TRIES = 4
#: At the last level there is nothing to wait for but money.
WINS_BETWEEN_TRIES = 60
#: Tries at the legendaries, at the last level, before it also tries another way of fighting.
TRIES_BEFORE_A_NEW_PLAN = 3
#: A mission that lacks no more knockouts than this is worth staying a route behind.
KNOCKOUTS_WORTH_A_STAY = 6
#: It goes through its bag and its shopping list at each new level, and after so many wins.
WINS_BETWEEN_ERRANDS = 8
CANDY = "rarecandy"
#: By caution, the levels that it wants above the last legendary.
LEAD_ON_LEGENDARIES = {1: 7, 2: 11}


class Itinerary:
    def __init__(self) -> None:
        #: The level and the wins at the latest try, by challenge.
        self._tries: dict[tuple[str, Command], tuple[int, int]] = {}
        self._latest_errands: tuple[int, ...] | None = None
        self._tries_at_the_top = 0

    @property
    def wants_a_new_plan(self) -> bool:
        """On every other try, once growing stronger is no longer possible and has not sufficed."""
        tries = self._tries_at_the_top
        return tries > TRIES_BEFORE_A_NEW_PLAN and tries % 2 == 0

    def wishes(self, now: Situation) -> Iterator[Command]:
        hero, tally = now.hero, now.journey.tally
        # A candy saves the most training at the highest level, so all are kept for the end.
        if hero.level + now.journey.bag.get(CANDY, 0) >= _level_for_legendaries(now):
            yield UseItem(item=CANDY, target=hero.uid)
        goal = self._next_challenge(now)
        is_scratched = 10 * hero.hp < 9 * hero.max_hp and centre_price(now) == 0
        if goal or is_scratched or is_worn(hero) or friends.need_care(now):
            yield VisitCentre()
        if is_worn(hero):
            yield from potions(now, hero)
        stage = (hero.level, tally.wins // WINS_BETWEEN_ERRANDS, len(now.journey.party))
        if goal or stage != self._latest_errands:
            yield from _errands(now)
            self._latest_errands = stage
        if goal and not is_worn(hero):
            route, challenge = goal
            yield Travel(route=route.id)
            self._tries[route.id, challenge] = (hero.level, now.journey.tally.wins)
            if challenge == ChallengeLegendaries() and hero.level == MAX_LEVEL:
                self._tries_at_the_top += 1
            yield challenge
        yield Travel(route=_training_ground(now).id)
        yield Explore()
        yield from (Travel(route=route.id) for route in reversed(now.region.routes))

    def _next_challenge(self, now: Situation) -> tuple[Route, Command] | None:
        for route in filter(now.is_open, now.region.routes):
            if route.alpha and route.id not in now.journey.alphas_beaten:
                level = route.alpha.level + _caution(now) * (3 + route.alpha.level // 6)
                if self._is_ready(now, route, ChallengeAlpha(), level):
                    return route, ChallengeAlpha()
            if route.legendaries and not now.has_won_region:
                level = _level_for_legendaries(now)
                if self._is_ready(now, route, ChallengeLegendaries(), level):
                    return route, ChallengeLegendaries()
        return None

    def _is_ready(self, now: Situation, route: Route, challenge: Command, level: int) -> bool:
        if now.hero.level < min(level, MAX_LEVEL):
            return False
        last_level, last_wins = self._tries.get((route.id, challenge), (0, 0))
        if now.hero.level == last_level == MAX_LEVEL:
            return now.journey.tally.wins >= last_wins + WINS_BETWEEN_TRIES
        return now.hero.level >= min(last_level + LEVELS_BETWEEN_TRIES, MAX_LEVEL)


def _errands(now: Situation) -> Iterator[Command]:
    yield from friends.swaps(now)
    yield from outfitting.wishes(now)
    if any(shopping.purchases(now)):
        yield EnterShop()


def _caution(now: Situation) -> int:
    return 1 if now.mode.fainting is Fainting.UNLIMITED else 2


def _level_for_legendaries(now: Situation) -> int:
    levels = [each.level for route in now.region.routes for each in route.legendaries]
    return min(MAX_LEVEL, max(levels, default=0) + LEAD_ON_LEGENDARIES[_caution(now)])


def is_worn(pokemon: Pokemon) -> bool:
    attacks = [move for move in pokemon.moves if MOVES[move.id].power]
    is_spent = sum(move.pp for move in attacks) < min(LOW_PP, sum(m.max_pp for m in attacks))
    return 10 * pokemon.hp < 7 * pokemon.max_hp or pokemon.status is not None or is_spent


def _training_ground(now: Situation) -> Route:
    """The highest route whose strongest wilds it has outgrown, or the one before, for a mission."""
    margin = 0 if now.mode.fainting is Fainting.UNLIMITED else 2 + now.hero.level // 10
    routes = [route for route in now.region.routes if route.kind is not RouteKind.SANCTUARY]
    highest = now.hero.level - margin
    safe = [route for route in routes if route.max_level <= highest and now.is_open(route)]
    if len(safe) > 1 and not now.is_exhausted(safe[-2]) and _is_nearly_done(now, safe[-2]):
        return safe[-2]
    return safe[-1] if safe else routes[0]


def _is_nearly_done(now: Situation, route: Route) -> bool:
    return any(
        sum(need.count for need in task.needs) - progress(now, task) <= KNOCKOUTS_WORTH_A_STAY
        for task in under_way(now)
        if task.mission.goal is Goal.SPECIES and task.mission.route == route.id
    )
