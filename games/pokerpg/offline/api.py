"""The routes by which a device prepares for offline play, and hands it in."""

from http import HTTPStatus
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from ninja import Router
from ninja.decorators import decorate_view

from accounts.models import Player
from accounts.players import ensure_player, player_of
from accounts.rates import throttle
from games.pokerpg.content.published import live_content
from games.pokerpg.journeys import wire
from games.pokerpg.journeys.strict_body import STRICT_BODY
from games.pokerpg.offline import actions, queries
from games.pokerpg.offline.messages import Batch, BatchReceipt, Kit, PictureList
from games.pokerpg.offline.pictures import picture_list
from games.site.problems import Problem

router = Router(tags=["PokéRPG: offline"])

#: A visitor has an empty career, and seeds that whoever they become may use.
NOBODY = 0
REFUSED = dict.fromkeys((400, 403, 409, 413, 422, 429), Problem)


@router.get("/kit", response=Kit)
@decorate_view(ensure_csrf_cookie)
def kit(request: HttpRequest) -> HttpResponse:
    """The player's checkpoints, fresh seeds and career, and any fork that they have not seen."""
    # A guest made here, in the background, could overwrite the cookie of one made by a click.
    return wire.respond(queries.kit_for(player_of(request) or Player(pk=NOBODY)))


@router.get("/packs/{number}", response={200: dict[str, object], 404: Problem})
@decorate_view(gzip_page)
def pack(request: HttpRequest, number: int) -> HttpResponse:
    """A pack as the engine of this release reads it."""
    return HttpResponse(queries.pack_text(player_of(request), number), "application/json")


@router.get("/pictures", response=PictureList)
def pictures(request: HttpRequest) -> HttpResponse:
    return wire.respond(live_content().derive(picture_list))


@router.post("/batches", response={200: BatchReceipt, **REFUSED})
def deliver(request: HttpRequest, body: Annotated[Batch, STRICT_BODY]) -> HttpResponse:
    player = ensure_player(request)
    throttle(request, "offline_batch", player.pk)
    return wire.respond(actions.deliver(player, body))


@router.delete("/forks/{journey_id}", response={204: None, 404: Problem})
def settle_fork(request: HttpRequest, journey_id: str) -> HttpResponse:
    """Stops showing a fork, named by its second line. It deletes neither."""
    actions.settle_fork(player_of(request), wire.read_journey_id(journey_id))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
