"""Starting a simulation, running it and stopping it."""

from collections.abc import Callable, Sequence

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from content_editor import texts
from content_editor.editing.edits import Edit
from content_editor.models import Simulation
from content_editor.pokerpg.faults import faults_in
from content_editor.pokerpg.preview import draft_with
from content_editor.simulation.measuring import LevelPoint, measure
from games.packs.editions import Edition
from games.packs.published import edition_of, pack_number
from games.pokerpg.content.outlook import place_of
from games.pokerpg.engine.bot.trials import levels_to_try
from games.pokerpg.engine.validation import Subject, check_world


class CannotSimulateError(Exception):
    """The message is for staff."""


def start_simulation(
    route_id: str, edits: Sequence[Edit], *, by: User, queue: Callable[[int], object]
) -> Simulation:
    """On the draft with these unsaved edits on top. `queue` hands its id to a worker."""
    if not any(by.has_perm(f"pokerpg_content.{verb}_route") for verb in ("view", "change")):
        raise PermissionDenied
    faults = list(faults_in(edits))
    draft, live_pack = draft_with(edits, faults), pack_number()
    reasons = [each.message for each in faults if (each.table, each.key) == ("routes", route_id)]
    if place := place_of(draft, route_id):
        content, region, route = place
        own = {(Subject.ROUTE, route.id), (Subject.REGION, region.id)}
        reasons += [flaw.message for flaw in check_world(content) if (flaw.subject, flaw.id) in own]
    if reasons or not place:
        raise CannotSimulateError(
            texts.MEND_FIRST.format(reasons[0]) if reasons else texts.NOT_IN_PLAY
        )
    places = (place, place_of(edition_of(live_pack), route_id))
    with transaction.atomic():
        stop_simulation(by=by)
        simulation = Simulation.objects.create(
            author=by,
            route=route_id,
            draft=draft.document,
            live_pack=live_pack,
            levels=levels_to_try(*(each[2] for each in places if each)),
        )
        transaction.on_commit(lambda: queue(simulation.pk))
    return simulation


def stop_simulation(*, by: User) -> None:
    Simulation.objects.filter(author=by).delete()


def run_simulation(simulation_id: int) -> None:
    """Stores each level as it ends, and stops once the row is gone."""
    row = Simulation.objects.filter(pk=simulation_id)
    if (simulation := row.first()) is None:
        return
    try:
        draft, live = Edition(simulation.draft), edition_of(simulation.live_pack)
        points = simulation.points
        for level in simulation.levels[len(points) :]:
            ours, theirs = (measure(each, simulation.route, level) for each in (draft, live))
            points.append(LevelPoint(level=level, draft=ours, live=theirs).model_dump())
            if not row.update(points=points, advanced_at=timezone.now()):
                return
    except Exception:
        row.update(has_failed=True)
        raise
