"""Serves pictures and cries from this machine's disk. No request waits for upstream."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.cache import patch_cache_control
from django.views.decorators.http import conditional_page, require_safe

from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.sprites.chain import best_picture, item_picture
from games.pokerpg.sprites.portrait import Media, Portrait, Style, View
from games.pokerpg.sprites.tasks import ask_for
from games.pokerpg.sprites.upstream import shelf
from games.pokerpg.sprites.upstream.catalogue import cries_at

SETTLED_SECONDS = 24 * 60 * 60
#: Long enough that a battle shows one picture throughout, without asking at every turn.
STAND_IN_SECONDS = 60


@require_safe
@conditional_page
def pokemon(request: HttpRequest, species_id: str, view: str) -> HttpResponse:
    try:
        style = Style(request.GET.get("style", Style.CLASSIC))
    except ValueError:
        message = f"Estilo desconhecido. Use um destes: {', '.join(Style)}."
        return HttpResponseBadRequest(message, content_type="text/plain; charset=utf-8")
    is_shiny = request.GET.get("shiny") == "1"
    choice = best_picture(Portrait(_species(species_id), View(view), is_shiny, style))
    ask_for(choice.untried)
    return _respond(choice.media, may_improve=bool(choice.untried))


@require_safe
@conditional_page
def item(request: HttpRequest, item_id: str) -> HttpResponse:
    return _respond(item_picture(item_id), may_improve=False)


@require_safe
@conditional_page
def cry(request: HttpRequest, species_id: str) -> HttpResponse:
    """Answers 204 while there is no cry to play."""
    media, untried = None, []
    for remote in cries_at(_species(species_id)):
        if shelf.holds(remote):
            media = Media(shelf.place_of(remote).read_bytes(), "audio/ogg")
            break
        if not shelf.is_missing(remote):
            untried.append(remote)
    ask_for(untried)
    return _respond(media, may_improve=bool(untried))


def _species(species_id: str) -> Species:
    if species_id not in SPECIES:
        raise Http404("Espécie desconhecida.")
    return SPECIES[species_id]


def _respond(media: Media | None, *, may_improve: bool) -> HttpResponse:
    response = HttpResponse(media.body, media.content_type) if media else HttpResponse(status=204)
    # A HOME render travels inside its SVG, so the site's own policy would be too strict.
    response["Content-Security-Policy"] = "default-src 'none'; img-src data:"
    is_stand_in = may_improve and settings.UPSTREAM_ENABLED
    patch_cache_control(
        response, public=True, max_age=STAND_IN_SECONDS if is_stand_in else SETTLED_SECONDS
    )
    return response
