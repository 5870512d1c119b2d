"""The five reminders, the most interesting first."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from fractions import Fraction

from django.db.models import Q

from accounts.models import Player
from accounts.reminders.topics import Reason, Topic
from games.packs.models import News
from games.pokerpg.bosses.models import Week
from games.pokerpg.bosses.queries import this_week
from games.pokerpg.careers.queries import career_of
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bosses.calendar import boss_of, start_of
from games.pokerpg.engine.career import gauges
from games.pokerpg.engine.career.pursuits import Prize, PrizeKind
from games.pokerpg.engine.narration.career import GAUGES
from games.pokerpg.engine.narration.journey.wording import number
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save, summary_in
from games.pokerpg.reminders import texts

#: Only an egg is worth a word to somebody who has been away for less.
ABSENCE = timedelta(hours=10)
NEARLY_THERE = Fraction(9, 10)


def ready_eggs(player: Player, left_at: datetime) -> list[Reason]:
    """Those that the clock makes ready after the player has left."""
    nesting = Q(egg_due_at__isnull=False) | Q(has_ready_egg=True)
    reasons = [
        Reason(
            key=f"egg:{row.id}:{egg.baby.uid}",
            due_at=datetime.fromtimestamp(egg.ready_at, UTC),
            title=texts.EGG_TITLE,
            body=texts.EGG.format(name=summary_in(row).name),
            url=_address_of(row),
        )
        for row in Journey.objects.of(player).under_way().filter(nesting)
        for egg in Save.of(row).state.eggs
        if egg.ready_at > left_at.timestamp()
    ]
    return sorted(reasons, key=lambda reason: reason.due_at)


def near_badges(player: Player, left_at: datetime) -> list[Reason]:
    """The nearest first. A badge with two demands is as near as the further one."""
    content = live_content()
    ledger, prizes = career_of(player, content)
    readings, near = gauges.read(ledger, content), []
    for badge in content.badges:
        if badge.is_retired or Prize(PrizeKind.BADGE, badge.id) in prizes:
            continue
        own = gauges.as_read_by(badge, readings, ledger)
        share, gauge, target = min((Fraction(own[g], t), g, t) for g, t in badge.demands)
        if share >= NEARLY_THERE:
            figures = {"value": number(own[gauge]), "target": number(target)}
            reason = Reason(
                key=f"badge:{badge.id}",
                due_at=left_at + ABSENCE,
                title=texts.BADGE_TITLE.format(badge=badge.name),
                body=texts.BADGE.format(gauge=GAUGES[gauge], **figures),
                url="/pokerpg/conquistas",
            )
            near.append((share, reason))
    return [reason for _, reason in sorted(near, key=lambda each: -each[0])]


def waiting_partner(player: Player, left_at: datetime) -> Iterator[Reason]:
    """Once in an absence, of the journey that was played last."""
    rows = Journey.objects.of(player).under_way().defer("snapshot")
    if row := rows.order_by("-played_at").first():
        brief = summary_in(row)
        yield Reason(
            key=f"partner:{int(left_at.timestamp())}",
            due_at=max(left_at, row.played_at) + ABSENCE,
            title=texts.PARTNER_TITLE.format(name=brief.name),
            body=texts.PARTNER.format(level=brief.level, route=brief.route_name),
            url=_address_of(row),
        )


def new_boss(player: Player, left_at: datetime) -> Iterator[Reason]:
    week = this_week()
    boss = boss_of(week, live_content())
    if week and boss and start_of(week) > left_at.timestamp():
        yield Reason(
            key=f"boss:{week}",
            due_at=left_at + ABSENCE,
            title=texts.BOSS_TITLE.format(boss=boss.name),
            body=texts.BOSS,
            url="/pokerpg/arena",
        )


def fresh_news(player: Player, left_at: datetime) -> Iterator[Reason]:
    """Only the latest: its screen shows the rest."""
    news = News.objects.shown().first()
    if news and news.published_at and news.published_at > left_at:
        yield Reason(
            key=f"news:{news.pk}",
            due_at=left_at + ABSENCE,
            title=texts.NEWS_TITLE,
            body=news.title,
            url="/pokerpg/novidades",
        )


def _week_turned_at() -> datetime | None:
    return Week.objects.order_by("-number").values_list("announced_at", flat=True).first()


def _news_came_at() -> datetime | None:
    return News.objects.shown().values_list("published_at", flat=True).first()


def _address_of(row: Journey) -> str:
    return f"/pokerpg/jornada/{row.id}"


TOPICS = (
    Topic(name="pokerpg.egg", rank=10, reasons=ready_eggs),
    Topic(name="pokerpg.badge", rank=20, reasons=near_badges),
    Topic(name="pokerpg.partner", rank=30, reasons=waiting_partner),
    Topic(name="pokerpg.boss", rank=40, reasons=new_boss, happened_at=_week_turned_at),
    Topic(name="pokerpg.news", rank=50, reasons=fresh_news, happened_at=_news_came_at),
)
