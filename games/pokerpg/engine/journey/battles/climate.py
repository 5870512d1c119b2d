"""The weather and terrain that belong to a route."""

from games.pokerpg.engine.battle.api import Kind, Rules
from games.pokerpg.engine.content import Route
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.names import effect_tag
from games.pokerpg.engine.views.basics import Tag


def battle_rules(now: Situation, route: Route) -> Rules:
    if not now.journey.has_climate:
        return Rules()
    return Rules(weather=route.weather, terrain=route.terrain)


def climate_tags(now: Situation, route: Route) -> list[Tag]:
    rules = battle_rules(now, route)
    standing = ((Kind.WEATHER, rules.weather), (Kind.TERRAIN, rules.terrain))
    return [effect_tag(kind, which.value) for kind, which in standing if which]
