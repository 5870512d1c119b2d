"""Renders a page of the guide from the rules and the live pack."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.packs.published import NothingPublishedError
from games.pokerpg.content.published import live_content, open_story
from games.pokerpg.engine.content import Content
from games.pokerpg.guide.facts import Facts
from games.pokerpg.guide.texts import CHAPTERS
from games.site.pages import Page

Gather = Callable[[Content], Facts]


@require_safe
def guide_page(request: HttpRequest, page: Page, template: str, gather: Gather) -> HttpResponse:
    try:
        content = live_content()
    except NothingPublishedError as error:
        raise Http404 from error
    context = {"page": page, "chapters": CHAPTERS, "saga": open_story(content)}
    return render(request, template, {**context, **_place_of(page), **gather(content)})


def _place_of(page: Page) -> Facts:
    if page not in CHAPTERS:
        return {}
    number = CHAPTERS.index(page) + 1
    padded = (None, *CHAPTERS, None)
    return {"number": number, "previous": padded[number - 1], "following": padded[number + 1]}
