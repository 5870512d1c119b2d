"""Every write to a journey's battles."""

import json
import secrets
from collections.abc import Iterable

from games.pokerpg.engine.journey.events import LeftBattle, Met
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.journeys.models import Bout
from games.pokerpg.journeys.storage import Save

TOKEN_BYTES = 16


def note_bouts(save: Save, events: Iterable[object]) -> None:
    """Call it in the transaction of the save. A command in mid-battle costs no query."""
    for event in events:
        if isinstance(event, Met):
            route = Situation(save.state, save.content).route
            Bout.objects.create(
                journey_id=save.id,
                first_revision=save.revision,
                kind=event.kind.value,
                foes=json.dumps(event.species),
                route_name=route.name,
                biome=route.biome.value,
            )
        elif isinstance(event, LeftBattle):
            under_way = Bout.objects.filter(journey=save.id, last_revision=None)
            under_way.update(last_revision=save.revision, outcome=event.outcome.value)


def share(bout: Bout) -> None:
    """A battle has one link, however often it is asked for."""
    unshared = Bout.objects.filter(pk=bout.pk, share_token=None)
    unshared.update(share_token=secrets.token_urlsafe(TOKEN_BYTES))
    bout.refresh_from_db()


def revoke(bout: Bout) -> None:
    bout.share_token = None
    bout.save(update_fields=["share_token"])
