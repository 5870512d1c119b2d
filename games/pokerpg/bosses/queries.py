"""How an account stands with the weekly bosses."""

from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.bosses.models import LatestAttempt, Stock, WeeklyWin
from games.pokerpg.careers.models import Counter
from games.pokerpg.careers.records import savings_of
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bosses.calendar import week_at
from games.pokerpg.engine.bosses.viewing import shop_view
from games.pokerpg.engine.career.counters import Measure
from games.pokerpg.engine.journey.weekly.changes import BossNews, BossPrize
from games.pokerpg.engine.views.bosses import PreparationShop


def this_week() -> int:
    return week_at(int(timezone.now().timestamp()))


def next_attempt_at(player_id: int) -> datetime | None:
    """None if it may start now."""
    latest = LatestAttempt.objects.filter(player_id=player_id).first()
    ready_at = latest.started_at + settings.BOSS_ATTEMPT_EVERY if latest else None
    return ready_at if ready_at and ready_at > timezone.now() else None


def news_for(player_id: int) -> BossNews:
    week, ready_at = this_week(), next_attempt_at(player_id)
    return BossNews(
        week=week,
        ready_at=int(ready_at.timestamp()) if ready_at else None,
        is_prize_taken=WeeklyWin.objects.filter(player_id=player_id, week=week).exists(),
    )


def prize_owed(player_id: int, journey_id: UUID) -> BossPrize | None:
    win = WeeklyWin.objects.filter(player_id=player_id, owed_to=journey_id).order_by("week").first()
    return BossPrize(boss=win.boss) if win else None


def stock_of(player_id: int) -> dict[str, int]:
    return dict(Stock.objects.filter(player_id=player_id, count__gt=0).values_list("item", "count"))


def bosses_beaten(player_id: int) -> list[str]:
    wins = Counter.objects.filter(player_id=player_id, measure=Measure.BOSS_BEATEN)
    return list(wins.values_list("subject", flat=True))


def shop_for(player: Player) -> PreparationShop:
    return shop_view(live_content(), savings_of(player), stock_of(player.pk))
