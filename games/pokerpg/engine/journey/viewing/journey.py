"""The whole view of a journey, and its one-line summary."""

from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.battles.fainting import REVIVES, free_faints_left
from games.pokerpg.engine.journey.commands import EndJourney
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.score import score_of
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.journey.viewing.battle import battle_view
from games.pokerpg.engine.journey.viewing.ending import ending_view
from games.pokerpg.engine.journey.viewing.friends import friends_view, hideout_in_sight
from games.pokerpg.engine.journey.viewing.items import bag_view, shop_view
from games.pokerpg.engine.journey.viewing.missions import missions_view
from games.pokerpg.engine.journey.viewing.nest import nest_view
from games.pokerpg.engine.journey.viewing.places import place_view, route_cards
from games.pokerpg.engine.journey.viewing.questions import question_view
from games.pokerpg.engine.journey.viewing.saga import saga_view
from games.pokerpg.engine.journey.viewing.sheet import look_of, sheet
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.journey import JourneyView, Phase, Summary


def journey_view(journey: Journey, content: Content) -> JourneyView:
    now, phase = Situation(journey, content), journey.phase
    revives = sum(journey.bag.get(item, 0) for item in REVIVES)
    return JourneyView(
        phase=phase,
        mode=labels.MODES[journey.mode],
        region=_region_tag(now),
        is_test=journey.standing.is_test,
        money=journey.money,
        stakes=labels.stakes(now.mode.fainting, free_faints_left(now), revives),
        party=[sheet(now, pokemon) for pokemon in journey.party],
        hideout=[sheet(now, friend) for friend in hideout_in_sight(now)],
        friends=friends_view(now),
        routes=route_cards(now),
        place=place_view(now),
        missions=missions_view(now),
        bag=bag_view(now),
        nest=nest_view(now),
        battle=battle_view(now) if phase is Phase.BATTLE else None,
        shop=shop_view(now) if phase is Phase.SHOPPING else None,
        question=question_view(now) if phase is Phase.QUESTION else None,
        ending=ending_view(now, journey.result) if journey.result else None,
        end_journey=offer(now, EndJourney()),
        lent_to=journey.lent_to,
        log=list(journey.log),
        saga=saga_view(now),
    )


def summary(journey: Journey, content: Content) -> Summary:
    now = Situation(journey, content)
    return Summary(
        name=now.hero.name,
        look=look_of(now.hero),
        level=now.hero.level,
        mode=labels.MODES[journey.mode],
        region=_region_tag(now),
        route_name=now.place_name,
        biome=now.route.biome,
        result=journey.result,
        score=score_of(journey).total,
        generations_won=list(journey.generations_won),
        honour=next(reversed(journey.diary.honours), None),
        is_test=journey.standing.is_test,
        is_daily=journey.daily is not None,
        played_offline=journey.marks.played_offline,
        is_unverified=journey.marks.is_unverified,
    )


def _region_tag(now: Situation) -> Tag:
    return Tag(now.region.id, now.region.name, now.region.description)
