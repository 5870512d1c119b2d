"""The routes of the bosses' calendar, the preparation shop and the Arena."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus
from typing import Annotated

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.views.decorators.gzip import gzip_page
from ninja import Field, Router, Schema, Status
from ninja.decorators import decorate_view
from pydantic import BaseModel

from accounts.players import ensure_player
from games.pokerpg.bosses import actions, queries
from games.pokerpg.bosses.arena import actions as arena
from games.pokerpg.bosses.arena.queries import ArenaLobby, ArenaRound, lobby_for
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bosses.arena import ArenaCommand
from games.pokerpg.engine.bosses.viewing import calendar_view
from games.pokerpg.engine.items.prices import MOST_AT_ONCE
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.views.bosses import BossCalendar, PreparationShop
from games.site.problems import ApiError, Problem

router = Router(tags=["PokéRPG: chefes da semana"])

REFUSED = {409: Problem, 422: Problem}


class Purchase(Schema):
    item: str
    quantity: int = Field(ge=1, le=MOST_AT_ONCE)


class ArenaPick(Schema):
    famer: int
    item: str | None = Field(description="A held item from the stock, in place of its own.")


class ArenaEntry(Schema):
    week: int = Field(description="The week that the player was shown.")
    team: list[ArenaPick]


class ArenaOrder(BaseModel):
    revision: int = Field(description="The revision on which the command was chosen.")
    command: Annotated[ArenaCommand, Field(discriminator="kind")]


@router.get("", response=BossCalendar)
@decorate_view(gzip_page)
def calendar(request: HttpRequest) -> BossCalendar:
    """This week's boss and a year of those to come."""
    hours = settings.BOSS_ATTEMPT_EVERY // timedelta(hours=1)
    return calendar_view(live_content(), int(timezone.now().timestamp()), hours)


@router.get("/shop", response=PreparationShop)
def shop(request: HttpRequest) -> PreparationShop:
    return queries.shop_for(ensure_player(request))


@router.post("/shop", response={200: PreparationShop, **REFUSED})
def buy(request: HttpRequest, body: Purchase) -> PreparationShop:
    player = ensure_player(request)
    with _refusals():
        actions.buy(player, body.item, body.quantity)
    return queries.shop_for(player)


@router.get("/arena", response=ArenaLobby)
def lobby(request: HttpRequest) -> ArenaLobby:
    return lobby_for(ensure_player(request))


@router.post("/arena", response={200: ArenaRound, **REFUSED})
def enter(request: HttpRequest, body: ArenaEntry) -> ArenaRound:
    """Spends the account's attempt."""
    picks = [(pick.famer, pick.item) for pick in body.team]
    with _refusals():
        return arena.start(ensure_player(request), body.week, picks)


@router.post("/arena/commands", response={200: ArenaRound, **REFUSED})
def command(request: HttpRequest, body: ArenaOrder) -> ArenaRound:
    with _refusals():
        return arena.perform(ensure_player(request), body.revision, body.command)


@router.delete("/arena", response={204: None})
def leave(request: HttpRequest) -> Status[None]:
    """Puts a finished fight away."""
    arena.leave(ensure_player(request))
    return Status(HTTPStatus.NO_CONTENT, None)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise ApiError(HTTPStatus.CONFLICT, "refused", str(refusal)) from None
