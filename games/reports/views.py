"""The page of reports, and their pictures."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import player_of
from games.reports.models import Game, Screenshot
from games.reports.queries import MAY_READ


@require_safe
def reports(request: HttpRequest) -> HttpResponse:
    return render(request, "reports/page.html", {"games": Game.values})


@require_safe
@never_cache
def screenshot(request: HttpRequest, picture_id: UUID) -> HttpResponse:
    """To anybody but its author and the triagers, it does not exist."""
    visible = Screenshot.objects.all()
    if not request.user.has_perm(MAY_READ):
        player = player_of(request)
        visible = visible.filter(report__author=player) if player else visible.none()
    picture = get_object_or_404(visible, pk=picture_id)
    return HttpResponse(bytes(picture.webp), content_type="image/webp")
