"""Serves the engine. Its address names its version, so it can be kept for good."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.pokerpg.engine.version import rules_version
from games.pokerpg.offline.bundle import engine_archive

A_YEAR = 365 * 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=A_YEAR, immutable=True)
def engine(request: HttpRequest, rules: str) -> HttpResponse:
    if rules != rules_version():
        raise Http404
    return HttpResponse(engine_archive(), "application/zip")
