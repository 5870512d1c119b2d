"""The routes of “Simular”."""

from http import HTTPStatus
from typing import Literal

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router, Status
from pydantic import BaseModel

from accounts.permissions import staff_of
from content_editor.models import Simulation
from content_editor.pokerpg.rows import DraftEdits
from content_editor.simulation import actions
from content_editor.simulation.measuring import BOSS_FIGHTS, WILD_FIGHTS, LevelPoint
from content_editor.tasks import simulate_route
from games.site.problems import ApiError, Problem

router = Router()


class SimulationRequest(BaseModel):
    route: str
    edits: DraftEdits


class SimulationReport(BaseModel):
    id: int
    state: Literal["running", "done", "failed"]
    live_pack: int
    levels: list[int]
    points: list[LevelPoint]
    wild_fights: int
    boss_fights: int


def _report(simulation: Simulation) -> SimulationReport:
    return SimulationReport(
        id=simulation.pk,
        state=simulation.state,
        live_pack=simulation.live_pack,
        levels=simulation.levels,
        points=simulation.points,
        wild_fights=WILD_FIGHTS,
        boss_fights=BOSS_FIGHTS,
    )


@router.post("", response={200: SimulationReport, 422: Problem})
def start_simulation(request: HttpRequest, asked: SimulationRequest) -> SimulationReport:
    try:
        simulation = actions.start_simulation(
            asked.route, asked.edits.as_list(), by=staff_of(request), queue=simulate_route.delay
        )
    except actions.CannotSimulateError as error:
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "cannot_simulate", str(error)) from error
    return _report(simulation)


@router.get("/{int:number}", response={200: SimulationReport, 404: Problem})
def read_simulation(request: HttpRequest, number: int) -> SimulationReport:
    own = Simulation.objects.filter(author=staff_of(request)).defer("draft")
    return _report(get_object_or_404(own, pk=number))


@router.delete("", response={204: None})
def stop_simulation(request: HttpRequest) -> Status[None]:
    actions.stop_simulation(by=staff_of(request))
    return Status(HTTPStatus.NO_CONTENT, None)
