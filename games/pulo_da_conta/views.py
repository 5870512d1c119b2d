"""The game's page. It is for children, so it asks for no player and sets no cookie."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.packs.published import channel_of, edition_on
from games.pulo_da_conta.models import Operation
from games.pulo_da_conta.sections import RULES


@require_safe
@cache_control(no_cache=True)
def game(request: HttpRequest) -> HttpResponse:
    rules = edition_on(channel_of(request.user)).load(RULES)
    context = {"rules": asdict(rules), "operations": Operation.choices}
    return render(request, "pulo_da_conta/game.html", context)
