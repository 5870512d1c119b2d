"""A journey's party, as the world's conditions see it."""

from games.pokerpg.engine.content import Guardian, Route, RouteKind
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.saga.story.conditions import Test
from games.pokerpg.engine.saga.story.effects import ALPHA
from games.pokerpg.engine.saga.story.model import Map
from games.pokerpg.engine.saga.world.outlook import Outlook
from games.pokerpg.engine.saga.world.progress import Progress


def progress_of(now: Situation) -> Progress:
    if now.journey.saga is None:
        raise LookupError("this journey is not a Saga")
    return now.journey.saga


def outlook(now: Situation) -> Outlook:
    return Outlook(now.content.story, progress_of(now), Company(now))


def route_of(now: Situation, where: Map) -> Route:
    """A region with fewer routes than the story has chapters repeats its last."""
    routes = [route for route in now.region.routes if route.kind is not RouteKind.SANCTUARY]
    return routes[min(now.content.story.chapter_by_id[where.chapter].route, len(routes)) - 1]


def alpha_of(route: Route) -> Guardian:
    if route.legendaries:
        return route.legendaries[-1]
    return route.alpha or Guardian(route.residents[-1].species, route.max_level)


def species_behind(now: Situation, look: str) -> str:
    """Of a species, a character or `alpha`."""
    character = now.content.story.characters.get(look)
    look = character.look if character else look
    return alpha_of(now.route).species if look == ALPHA else look


class Company:
    def __init__(self, now: Situation) -> None:
        self.now = now

    def measure(self, test: Test, subject: str) -> int:
        journey = self.now.journey
        match test:
            case Test.HAS:
                return journey.bag.get(subject, 0)
            case Test.TYPE:
                return subject in journey.hero.species.types
            case Test.ALLY | Test.WITH:
                return len(self.those(subject, journey.allies))
            case Test.MONEY:
                return journey.money
            case Test.LEVEL:
                return journey.hero.level
            case _:
                return len(journey.party)

    def those(self, who: str, among: list[Pokemon]) -> list[Pokemon]:
        """A faction's, or the one that is a recruited character."""
        if faction := self.now.content.story.factions.get(who):
            return [each for each in among if set(each.species.types) & set(faction.types)]
        return [each for each in among if each.uid == progress_of(self.now).companions.get(who)]
