"""The game's page, and the balance that a new run starts with."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.packs.published import channel_of, edition_on
from games.packs.rows import Records
from games.space_hauler.section import BALANCE


@require_safe
@cache_control(no_cache=True)
def game(request: HttpRequest) -> HttpResponse:
    return render(request, "space_hauler/game.html", {"balance": _balance_for(request)})


@require_safe
@cache_control(no_cache=True)
def balance(request: HttpRequest) -> HttpResponse:
    """For a page that has been open since before the last release."""
    return JsonResponse(_balance_for(request))


def _balance_for(request: HttpRequest) -> Records:
    return edition_on(channel_of(request.user)).load(BALANCE)
