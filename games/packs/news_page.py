"""The public page of the staff's news."""

import re
from dataclasses import dataclass, field

from django.core.paginator import InvalidPage, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.packs.models import News
from games.site.texts import NEWS

NOTES_A_PAGE = 20
_ITEM = re.compile(r"[-•*]\s+(.+)")


@dataclass(slots=True)
class Block:
    """A paragraph, or else a list."""

    text: str = ""
    items: list[str] = field(default_factory=list)


def blocks_of(body: str) -> list[Block]:
    blocks: list[Block] = []
    for line in filter(None, map(str.strip, body.splitlines())):
        item = _ITEM.fullmatch(line)
        if not item:
            blocks.append(Block(text=line))
        elif blocks and blocks[-1].items:
            blocks[-1].items.append(item[1])
        else:
            blocks.append(Block(items=[item[1]]))
    return blocks


@require_safe
def news(request: HttpRequest, number: int = 1) -> HttpResponse:
    try:
        sheet = Paginator(News.objects.shown(), NOTES_A_PAGE).page(number)
    except InvalidPage as error:
        raise Http404 from error
    notes = [(note, blocks_of(note.body)) for note in sheet]
    return render(request, "packs/news.html", {"page": NEWS, "sheet": sheet, "notes": notes})
