"""The game's page. Its screens are routed in the browser."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe


@require_safe
@ensure_csrf_cookie
def game(request: HttpRequest) -> HttpResponse:
    return render(request, "pokerpg/game.html")
