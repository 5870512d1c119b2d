"""The game's page, and the balance that a new run starts with."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.packs.published import edition_on
from games.space_hauler.section import BALANCE


@require_safe
@cache_control(no_cache=True)
def game(request: HttpRequest) -> HttpResponse:
    return render(request, "space_hauler/game.html", {"balance": edition_on().load(BALANCE)})


@require_safe
@cache_control(no_cache=True)
def balance(request: HttpRequest) -> HttpResponse:
    """For a page that has been open since before the last release."""
    return JsonResponse(edition_on().load(BALANCE))
