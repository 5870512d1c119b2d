"""The routes of the news, and of a tester's choice of channel."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from games.packs import actions
from games.packs.models import ChannelName, News
from games.site.problems import Problem

MOST_NEWS = 100

router = Router(tags=["Conteúdo"])


class NewsItem(Schema):
    id: int
    title: str
    #: Plain text: a blank line ends a paragraph, and "- " begins an item of a list.
    body: str
    published_at: datetime


class NewsPage(Schema):
    limit: int = Field(MOST_NEWS, ge=1, le=MOST_NEWS)


class ChannelChoice(Schema):
    channel: ChannelName


@router.get("/news", response={200: list[NewsItem], 422: Problem})
def news(request: HttpRequest, page: Query[NewsPage]) -> QuerySet[News]:
    """What staff have announced, newest first."""
    return News.objects.shown()[: page.limit]


@router.put("/channel", response={200: ChannelChoice, 403: Problem, 422: Problem})
def choose_channel(request: HttpRequest, body: ChannelChoice) -> ChannelChoice:
    """For testers: which channel their games read."""
    actions.choose_channel(body.channel, by=request.user)
    return body
