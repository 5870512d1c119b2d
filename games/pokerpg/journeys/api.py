"""The journeys' routes. The socket speaks the same messages."""

from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import Router
from ninja.errors import HttpError

from games.pokerpg.engine.views.creation import CreationView
from games.pokerpg.journeys import wire
from games.pokerpg.journeys.messages import (
    CommandRequest,
    JourneyList,
    PlayedMessage,
    RefusedMessage,
    StartRequest,
    StateMessage,
)
from games.pokerpg.journeys.strict_body import STRICT_BODY
from games.site.problems import Problem

router = Router(tags=["PokéRPG"])

MISSING = {404: RefusedMessage}
NO_CSRF_TOKEN = {403: Problem}
REFUSED = {frozenset({400, 409, 413, 422}): RefusedMessage, **NO_CSRF_TOKEN}


@router.get("/creation", response=CreationView)
def creation(request: HttpRequest) -> HttpResponse:
    """The choices for a new journey."""
    # A newcomer becomes a guest here, so both taps of a double tap on "start" carry one cookie.
    raise HttpError(503, "the journey engine is not wired yet")


@router.get("/journeys", response=JourneyList)
def list_journeys(request: HttpRequest) -> HttpResponse:
    raise HttpError(503, "the journey engine is not wired yet")


@router.post("/journeys", response={200: PlayedMessage, **REFUSED})
def start_journey(request: HttpRequest, body: Annotated[StartRequest, STRICT_BODY]) -> HttpResponse:
    raise HttpError(503, "the journey engine is not wired yet")


@router.get("/journeys/{journey_id}", response={200: StateMessage, **MISSING})
def resume_journey(request: HttpRequest, journey_id: str) -> HttpResponse:
    raise HttpError(503, "the journey engine is not wired yet")


@router.delete("/journeys/{journey_id}", response={204: None, **MISSING, **NO_CSRF_TOKEN})
def delete_journey(request: HttpRequest, journey_id: str) -> HttpResponse:
    raise HttpError(503, "the journey engine is not wired yet")


@router.post("/journeys/{journey_id}/commands", response={200: PlayedMessage, **MISSING, **REFUSED})
def perform_command(
    request: HttpRequest, journey_id: str, body: Annotated[CommandRequest, STRICT_BODY]
) -> HttpResponse:
    """Also the message to send on the socket at `/ws/pokerpg/journeys/{journey_id}/`."""
    raise HttpError(503, "the journey engine is not wired yet")


def _respond(message: object) -> HttpResponse:
    """Encodes once. Ninja would first validate, then copy, what the engine has just built."""
    return HttpResponse(
        wire.write(message), content_type="application/json", headers={"Cache-Control": "no-store"}
    )
