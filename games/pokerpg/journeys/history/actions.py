"""Every write to a journey's battles."""

import json
import secrets
from collections.abc import Iterable
from uuid import UUID

from games.pokerpg.engine.content import Route
from games.pokerpg.engine.journey.events import LeftBattle, Met
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.journeys.models import Bout
from games.pokerpg.journeys.storage import Save
from games.site import statements

TOKEN_BYTES = 16


def note_bouts(save: Save, events: Iterable[object]) -> None:
    """Call it in the transaction of the save. A command in mid-battle costs no query."""
    note_run(save.id, [(save.revision, Situation(save.state, save.content).route, events)])


def note_run(journey_id: UUID, run: Iterable[tuple[int, Route, Iterable[object]]]) -> None:
    """The same for many revisions, each with its route and its events."""
    begun: list[Bout] = []
    for revision, route, events in run:
        for event in events:
            if isinstance(event, Met):
                begun.append(
                    Bout(
                        journey_id=journey_id,
                        first_revision=revision,
                        kind=event.kind.value,
                        foes=json.dumps(event.species),
                        route_name=route.name,
                        biome=route.biome.value,
                    )
                )
            elif isinstance(event, LeftBattle) and begun:
                begun[-1].last_revision, begun[-1].outcome = revision, event.outcome.value
            elif isinstance(event, LeftBattle):
                end = {"last_revision": revision, "outcome": event.outcome.value}
                statements.update(Bout, end, journey=journey_id, last_revision=None)
    for bout in begun:
        statements.insert(bout)


def forget_bouts_after(journey_id: UUID, revision: int) -> None:
    """The log after this revision is being replaced."""
    bouts = Bout.objects.filter(journey=journey_id)
    bouts.filter(first_revision__gt=revision).delete()
    bouts.filter(last_revision__gt=revision).update(last_revision=None, outcome="")


def forget_open_bout(journey_id: UUID) -> None:
    Bout.objects.filter(journey=journey_id, last_revision=None).delete()


def share(bout: Bout) -> None:
    """A battle has one link, however often it is asked for."""
    unshared = Bout.objects.filter(pk=bout.pk, share_token=None)
    unshared.update(share_token=secrets.token_urlsafe(TOKEN_BYTES))
    bout.refresh_from_db()


def revoke(bout: Bout) -> None:
    bout.share_token = None
    bout.save(update_fields=["share_token"])
