"""The routes of past battles. Only a shared one can be read by anybody but its player."""

from django.http import HttpRequest, HttpResponse
from ninja import Router

from accounts.players import player_of
from games.pokerpg.journeys import wire
from games.pokerpg.journeys.history import actions, queries
from games.pokerpg.journeys.history.queries import BattleFilm, JourneyHistory, PastBattle
from games.pokerpg.journeys.models import Bout

router = Router(tags=["PokéRPG"])


@router.get("/journeys/{journey_id}/battles", response=JourneyHistory)
def list_battles(request: HttpRequest, journey_id: str) -> HttpResponse:
    return wire.respond(queries.history_of(player_of(request), wire.read_journey_id(journey_id)))


@router.get("/journeys/{journey_id}/battles/{number}", response=BattleFilm)
def watch_battle(request: HttpRequest, journey_id: str, number: int) -> HttpResponse:
    return wire.respond(queries.film_of(_own(request, journey_id, number)))


@router.put("/journeys/{journey_id}/battles/{number}/link", response=PastBattle)
def share_battle(request: HttpRequest, journey_id: str, number: int) -> HttpResponse:
    bout = _own(request, journey_id, number)
    actions.share(bout)
    return wire.respond(queries.card_of(bout))


@router.delete("/journeys/{journey_id}/battles/{number}/link", response=PastBattle)
def revoke_battle_link(request: HttpRequest, journey_id: str, number: int) -> HttpResponse:
    bout = _own(request, journey_id, number)
    actions.revoke(bout)
    return wire.respond(queries.card_of(bout))


@router.get("/shared-battles/{token}", response=BattleFilm)
def watch_shared_battle(request: HttpRequest, token: str) -> HttpResponse:
    return wire.respond(queries.film_of(queries.shared_bout(token)))


def _own(request: HttpRequest, journey_id: str, number: int) -> Bout:
    return queries.own_bout(player_of(request), wire.read_journey_id(journey_id), number)
