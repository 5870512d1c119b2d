"""What a player's journeys add up to: their list, and what a new one may be."""

from django.db.models import Max

from accounts.models import Player
from games.pokerpg.content.published import content_of, live_pack_number
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.journey.viewing import creation_view
from games.pokerpg.engine.views.creation import CreationView
from games.pokerpg.journeys.messages import JourneyCard, JourneyList
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import summary_in

MAX_UNDER_WAY = 12
FINISHED_LISTED = 30


def standing_of(player: Player | None) -> Standing:
    if player is None:
        return Standing()
    runs = player.journeys.filter(mode=Mode.ROGUELIKE)
    won = runs.aggregate(best=Max("generation_won", default=0))["best"]
    return Standing(generations_open=won + 1)


def creation_for(player: Player | None) -> CreationView:
    return creation_view(content_of(live_pack_number()), standing_of(player))


def journeys_of(player: Player | None) -> JourneyList:
    rows = Journey.objects.of(player).defer("snapshot").order_by("-played_at")
    return JourneyList(
        under_way=[_card(row) for row in rows.under_way()],
        finished=[_card(row) for row in rows.finished()[:FINISHED_LISTED]],
        limit=MAX_UNDER_WAY,
    )


def _card(row: Journey) -> JourneyCard:
    return JourneyCard(
        id=row.id, started_at=row.started_at, played_at=row.played_at, summary=summary_in(row)
    )
