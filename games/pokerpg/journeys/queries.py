"""What a player's journeys add up to: their list, and what a new one may be."""

from uuid import UUID

from accounts.models import Player
from games.pokerpg.careers.queries import standing_of
from games.pokerpg.careers.trials.queries import pack_for
from games.pokerpg.content.published import content_of
from games.pokerpg.engine.career.trial import NO_TRIAL, Trial
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing import creation_view
from games.pokerpg.engine.journey.viewing.saga import map_view
from games.pokerpg.engine.journey.viewing.wildlife import route_dex
from games.pokerpg.engine.views.creation import CreationView
from games.pokerpg.engine.views.saga import MapView
from games.pokerpg.engine.views.wildlife import RouteDex
from games.pokerpg.journeys import refusals
from games.pokerpg.journeys.messages import JourneyCard, JourneyList
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save, summary_in

MAX_UNDER_WAY = 12
FINISHED_LISTED = 30


def room_refusal(under_way: int) -> str | None:
    is_full = under_way >= MAX_UNDER_WAY
    return refusals.TOO_MANY_JOURNEYS.format(limit=MAX_UNDER_WAY) if is_full else None


def route_dex_of(player: Player | None, journey_id: UUID) -> RouteDex:
    row = Journey.objects.of(player).filter(id=journey_id).first()
    if row is None:
        raise refusals.not_found()
    save = Save.of(row)
    return route_dex(Situation(save.state, save.content))


def saga_map_of(player: Player | None, journey_id: UUID) -> MapView:
    row = Journey.objects.of(player).filter(id=journey_id).first()
    save = Save.of(row) if row else None
    view = map_view(save.state, save.content) if save else None
    if view is None:
        raise refusals.not_found()
    return view


def creation_for(player: Player | None, trial: Trial = NO_TRIAL) -> CreationView:
    return creation_view(content_of(pack_for(trial)), trial.applied_to(standing_of(player)))


def journeys_of(player: Player | None) -> JourneyList:
    rows = Journey.objects.of(player).defer("snapshot").order_by("-played_at")
    under_way = [card_of(row) for row in rows.under_way()]
    return JourneyList(
        under_way=under_way,
        finished=[card_of(row) for row in rows.finished()[:FINISHED_LISTED]],
        limit=MAX_UNDER_WAY,
        no_room=room_refusal(len(under_way)),
    )


def card_of(row: Journey) -> JourneyCard:
    return JourneyCard(
        id=row.id,
        started_at=row.started_at,
        played_at=row.played_at,
        summary=summary_in(row),
        has_ready_egg=row.has_ready_egg,
    )
