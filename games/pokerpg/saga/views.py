"""Serves uploaded tilesets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.pokerpg.saga.models import Tileset

A_YEAR = 365 * 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=A_YEAR, immutable=True)
def tileset(request: HttpRequest, key: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Tileset, id=key).png), content_type="image/png")
