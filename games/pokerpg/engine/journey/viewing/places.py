"""The views of the map and of the current route."""

from collections.abc import Iterator

from games.pokerpg.engine.births import ALPHA_MIGHT
from games.pokerpg.engine.content import Guardian
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.battles.climate import climate_tags
from games.pokerpg.engine.journey.commands import (
    ChallengeAlpha,
    ChallengeLegendaries,
    ChooseRegion,
    EnterShop,
    Explore,
    Travel,
    VisitCentre,
)
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.centre import centre_price
from games.pokerpg.engine.journey.rules.crossing import crossing_refusal
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.journey.viewing.weekly_boss import boss_challenge
from games.pokerpg.engine.journey.viewing.wildlife import wildlife_view
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.journey import Challenge, Foe, Phase, PlaceView, RouteCard


def route_cards(now: Situation) -> list[RouteCard]:
    return [
        RouteCard(
            id=route.id,
            number=number,
            name=route.name,
            kind=route.kind,
            biome=route.biome,
            min_level=route.min_level,
            max_level=route.max_level,
            is_current=route.id == now.journey.route,
            is_open=now.is_open(route),
            is_exhausted=now.is_exhausted(route),
            is_alpha_beaten=route.id in now.journey.alphas_beaten,
            climate=climate_tags(now, route),
            travel=offer(now, Travel(route=route.id)),
        )
        for number, route in enumerate(now.region.routes, start=1)
    ]


def place_view(now: Situation) -> PlaceView:
    route = now.route
    return PlaceView(
        id=route.id,
        name=route.name,
        biome=route.biome,
        atmosphere=route.atmosphere,
        climate=climate_tags(now, route),
        explore=offer(now, Explore()),
        centre=offer(now, VisitCentre()),
        centre_price=centre_price(now),
        shop=offer(now, EnterShop()),
        challenges=list(_challenges(now)),
        boss=boss_challenge(now),
        wildlife=wildlife_view(now) if now.journey.phase is Phase.EXPLORING else None,
        cross=None if crossing_refusal(now) else offer(now, ChooseRegion()),
    )


def _challenges(now: Situation) -> Iterator[Challenge]:
    route = now.route
    if route.alpha:
        is_beaten = route.id in now.journey.alphas_beaten
        yield Challenge(
            title=labels.BATTLE_TITLES[EncounterKind.ALPHA],
            description=labels.alpha_challenge(ALPHA_MIGHT, is_beaten),
            foes=[_foe(route.alpha)],
            is_beaten=is_beaten,
            offer=offer(now, ChallengeAlpha()),
        )
    if route.legendaries:
        yield Challenge(
            title=labels.BATTLE_TITLES[EncounterKind.LEGENDARIES],
            description=labels.LEGENDARIES_CHALLENGE,
            foes=[_foe(legendary) for legendary in route.legendaries],
            is_beaten=now.has_won_region,
            offer=offer(now, ChallengeLegendaries()),
        )


def _foe(guardian: Guardian) -> Foe:
    name = SPECIES[guardian.species].name
    return Foe(name=name, look=Look(guardian.species), level=guardian.level)
