"""Writing the news, and showing a pack's note for as long as its changes are live."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.permissions import require
from games.packs.actions.auditing import Deed, audit
from games.packs.models import News, Pack
from games.packs.permissions import ADD_NEWS, CHANGE_NEWS, DELETE_NEWS


@dataclass(frozen=True, kw_only=True)
class Announcement:
    title: str
    body: str


@transaction.atomic
def save_news(news: News, *, by: User) -> None:
    require(by, CHANGE_NEWS if news.pk else ADD_NEWS)
    news.save()
    audit(Deed.NEWS, by, news.pack, news.title)


@transaction.atomic
def delete_news(news: News, *, by: User) -> None:
    require(by, DELETE_NEWS)
    audit(Deed.DELETE, by, news.pack, f"Novidade {news.title}.")
    news.delete()


def attach(announcement: Announcement, pack: Pack, by: User) -> None:
    News.objects.create(
        title=announcement.title, body=announcement.body, pack=pack, published_at=None
    )
    audit(Deed.NEWS, by, pack, announcement.title)


def follow_live(live: Pack) -> None:
    """The notes of the live pack, and of those that it was built on, are the ones shown."""
    bases = dict(Pack.objects.values_list("number", "base"))
    lineage, number = set(), bases[live.number]
    while number is not None:
        lineage.add(number)
        number = bases[number]
    lineage.add(live.number)
    notes = News.objects.exclude(pack=None).values_list("pk", "pack", "published_at")
    for pk, pack, shown_at in list(notes):
        if (pack in lineage) != (shown_at is not None):
            News.objects.filter(pk=pk).update(published_at=None if shown_at else timezone.now())
