"""Going on into another region after beating the legendaries."""

from collections.abc import Iterable

from games.pokerpg.engine.content import Region
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import ChooseRegion
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.questions import CrossToWhichRegion
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.rules.exploring import travel
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals


def regions_ahead(now: Situation) -> list[Region]:
    won = now.journey.generations_won
    return [region for region in now.content.regions if region.generation not in won]


def crossing_refusal(now: Situation) -> str | None:
    if now.mode.opens_regions_in_order:
        return refusals.ONE_MAP_A_RUN
    if not now.has_won_region:
        return refusals.MAP_NOT_WON
    return None if regions_ahead(now) else refusals.NO_MAP_LEFT


@rule(ChooseRegion)
class ChoosingRegion(Rule[ChooseRegion]):
    def candidates(self, now: Situation) -> Iterable[ChooseRegion]:
        return [ChooseRegion()]

    def refusal(self, now: Situation, command: ChooseRegion) -> str | None:
        return crossing_refusal(now)

    def perform(self, game: Game, command: ChooseRegion) -> None:
        game.journey.questions.append(CrossToWhichRegion())


def cross(game: Game, region_id: str) -> None:
    journey = game.journey
    journey.region, journey.arrival_level = region_id, game.hero.level
    journey.tally.crossings += 1
    game.emit(events.Crossed(region_id))
    travel(game, game.region.routes[0].id)
