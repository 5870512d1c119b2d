"""The journeys' routes. The socket speaks the same messages."""

from http import HTTPStatus
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import Router

from accounts.players import ensure_player, player_of
from accounts.rates import throttle
from games.pokerpg.careers.trials.queries import pack_for, trial_of
from games.pokerpg.content.published import content_of, live_content
from games.pokerpg.engine.rates.page import rates_page
from games.pokerpg.engine.tour.script import tour_after
from games.pokerpg.engine.views.creation import CreationView
from games.pokerpg.engine.views.rates import RatesPage
from games.pokerpg.engine.views.saga import MapView
from games.pokerpg.engine.views.tour import TourView
from games.pokerpg.engine.views.wildlife import RouteDex
from games.pokerpg.journeys import actions, queries, wire
from games.pokerpg.journeys.messages import (
    CommandRequest,
    JourneyList,
    PlayedMessage,
    RefusedMessage,
    StartRequest,
    StateMessage,
    TourRequest,
)
from games.pokerpg.journeys.strict_body import STRICT_BODY
from games.site.problems import Problem

router = Router(tags=["PokéRPG"])

MISSING = {404: RefusedMessage}
NO_CSRF_TOKEN = {403: Problem}
REFUSED = dict.fromkeys((400, 409, 413, 422), RefusedMessage) | NO_CSRF_TOKEN


@router.get("/creation", response=CreationView)
def creation(request: HttpRequest) -> HttpResponse:
    """The choices for a new journey."""
    # A newcomer becomes a guest here, so both taps of a double tap on "start" carry one cookie.
    return wire.respond(queries.creation_for(ensure_player(request), trial_of(request.user)))


@router.get("/rates", response=RatesPage)
def read_rates(request: HttpRequest, region: str = "") -> HttpResponse:
    """Every chance in the game, with the routes of one region."""
    return wire.respond(rates_page(content_of(pack_for(trial_of(request.user))), region))


@router.post("/tour", response={200: TourView, **REFUSED})
def play_tour(request: HttpRequest, body: Annotated[TourRequest, STRICT_BODY]) -> HttpResponse:
    """The tutorial after these commands. It is played afresh each time, and nothing is stored."""
    throttle(request, "tutorial_step")
    with actions.engine_refusals():
        return wire.respond(tour_after(body.commands, live_content()))


@router.get("/journeys", response=JourneyList)
def list_journeys(request: HttpRequest) -> HttpResponse:
    return wire.respond(queries.journeys_of(player_of(request)))


@router.post("/journeys", response={200: PlayedMessage, **REFUSED})
def start_journey(request: HttpRequest, body: Annotated[StartRequest, STRICT_BODY]) -> HttpResponse:
    player = ensure_player(request)
    throttle(request, "journey_start", player.pk)
    return wire.respond(actions.start(player, body, trial_of(request.user)))


@router.get("/journeys/{journey_id}", response={200: StateMessage, **MISSING})
def resume_journey(request: HttpRequest, journey_id: str) -> HttpResponse:
    return wire.respond(actions.resume(player_of(request), wire.read_journey_id(journey_id)))


@router.get("/journeys/{journey_id}/route-dex", response={200: RouteDex, **MISSING})
def route_dex(request: HttpRequest, journey_id: str) -> HttpResponse:
    """All of the current route's Pokédex, of which a journey's view holds only the start."""
    return wire.respond(queries.route_dex_of(player_of(request), wire.read_journey_id(journey_id)))


@router.get("/journeys/{journey_id}/saga-map", response={200: MapView, **MISSING})
def saga_map(request: HttpRequest, journey_id: str) -> HttpResponse:
    """The cells of the map that a Saga is on. Ask again when the view's `map_key` changes."""
    return wire.respond(queries.saga_map_of(player_of(request), wire.read_journey_id(journey_id)))


@router.delete("/journeys/{journey_id}", response={204: None, **MISSING, **NO_CSRF_TOKEN})
def delete_journey(request: HttpRequest, journey_id: str) -> HttpResponse:
    actions.delete(player_of(request), wire.read_journey_id(journey_id))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@router.post("/journeys/{journey_id}/commands", response={200: PlayedMessage, **MISSING, **REFUSED})
def perform_command(
    request: HttpRequest, journey_id: str, body: Annotated[CommandRequest, STRICT_BODY]
) -> HttpResponse:
    """Also the message to send on the socket at `/ws/pokerpg/journeys/{journey_id}/`."""
    return wire.respond(actions.perform(player_of(request), wire.read_journey_id(journey_id), body))
