"""The writes that every way of fighting a boss shares: journeys, the Arena and rooms.

Each locks the player's row, so two fights of one account cannot both get the same thing.
A `Refusal` carries the reason for the player.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import ceil
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.bosses.models import ArenaFight, LatestAttempt, Stock, Week, WeeklyWin
from games.pokerpg.bosses.queries import next_attempt_at, stock_of, this_week
from games.pokerpg.careers import actions as careers
from games.pokerpg.careers.records import savings_of
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.calendar import boss_of
from games.pokerpg.engine.bosses.prizes import raid_gifts
from games.pokerpg.engine.bosses.supplies import is_for_sale
from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.career.pursuits import Prize
from games.pokerpg.engine.career.viewing.achievements import announced
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly.events import ChallengedBoss, LeftBoss, WonBossPrize
from games.pokerpg.engine.narration import bosses as words
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.views.beats import Line
from games.site.broadcast import broadcast

#: Receives `{"type": "boss.week_turned"}`.
WEEKS = "bosses.weeks"
#: Counters are kept by mode, and what happens outside a journey counts with the main one.
COUNTED_AS = Mode.ROGUELIKE


@dataclass(frozen=True, slots=True)
class Spoils:
    #: It was the first win of its week, so the week's prize is paid.
    has_prize: bool
    #: The species and the badge, on the first win over this boss.
    career: list[Prize]

    def medals(self, content: Content) -> list[Line]:
        return [words.medal(each.name, each.detail) for each in announced(self.career, content)]


def turn_week() -> None:
    """Announces the present week, unless that has been done."""
    week = this_week()
    if not week or Week.objects.filter(number=week).exists():
        return
    boss = boss_of(week, live_content())
    if boss and Week.objects.get_or_create(number=week)[1]:
        broadcast(WEEKS, {"type": "boss.week_turned"})


@transaction.atomic
def claim_attempt(player_id: int, week: int) -> None:
    """For the boss of `week`, which must be the present one. Call it as the fight is saved."""
    lock(player_id)
    if not this_week():
        raise Refusal(words.NOT_YET)
    if week != this_week():
        raise Refusal(words.WEEK_TURNED)
    now = timezone.now()
    if ready_at := next_attempt_at(player_id):
        raise Refusal(words.too_soon(ceil((ready_at - now).total_seconds())))
    LatestAttempt.objects.update_or_create(player_id=player_id, defaults={"started_at": now})


@transaction.atomic
def award_win(
    player_id: int, week: int, boss: Boss, content: Content, journey_id: UUID | None = None
) -> Spoils:
    """For a fight begun in `week`. However often it is called, that week pays once.

    The prize goes to the account's stock, unless a journey is named: then it is owed to that one.
    """
    lock(player_id)
    _, is_first = WeeklyWin.objects.get_or_create(
        player_id=player_id,
        week=week,
        defaults={"boss": boss.id, "owed_to": journey_id, "is_stocked": journey_id is None},
    )
    if is_first and journey_id is None:
        _stow(player_id, {gift.item: gift.quantity for gift in raid_gifts(boss)})
    marks = (Mark(Measure.BOSS_BEATEN, boss.id), Mark(Measure.SEEN, SPECIES[boss.species].base))
    careers.add(player_id, COUNTED_AS, dict.fromkeys(marks, 1))
    return Spoils(is_first, careers.review(player_id, content, journey_id))


def note_journey(
    player_id: int, journey_id: UUID, now: Situation, events: Iterable[object]
) -> list[Prize]:
    """The account's part in a journey's entry. Call it in the save's transaction."""
    won: list[Prize] = []
    # A test journey tries a boss out for free and for nothing.
    if now.journey.standing.is_test or now.journey.marks.is_unverified:
        return won
    for event in events:
        match event:
            case ChallengedBoss(week=week):
                claim_attempt(player_id, week)
            case LeftBoss(boss=boss_id, week=week, has_won=True):
                if boss := now.content.boss_by_id.get(boss_id):
                    won += award_win(player_id, week, boss, now.content, journey_id).career
            case WonBossPrize():
                owed = WeeklyWin.objects.filter(player_id=player_id, owed_to=journey_id)
                WeeklyWin.objects.filter(pk__in=owed.order_by("week")[:1]).update(owed_to=None)
    return won


@transaction.atomic
def buy(player: Player, item_id: str, quantity: int) -> None:
    lock(player.pk)
    item = live_content().item_by_id.get(item_id)
    if item is None or not is_for_sale(item):
        raise Refusal(words.NOT_FOR_SALE)
    if item.price * quantity > savings_of(player):
        raise Refusal(words.TOO_DEAR)
    careers.add(player.pk, COUNTED_AS, {Mark(Measure.SAVINGS_SPENT): item.price * quantity})
    _stow(player.pk, {item.id: quantity})


def spend(player_id: int, items: Mapping[str, int]) -> None:
    """Call it in the transaction that saves the turn, having read `stock_of` under `lock`."""
    for item, count in items.items():
        rows = Stock.objects.filter(player_id=player_id, item=item)
        rows.update(count=Greatest(F("count") - count, 0))


def merge(guest: Player, player: Player) -> None:
    """The later attempt stands, and a fight of the account's own comes before the guest's."""
    # A week pays an account once, however many guests won it too.
    for again in guest.boss_wins.filter(is_stocked=True, week__in=player.boss_wins.values("week")):
        if boss := live_content().boss_by_id.get(again.boss):
            spend(guest.pk, {gift.item: gift.quantity for gift in raid_gifts(boss)})
    _stow(player.pk, stock_of(guest.pk))
    guest.boss_wins.exclude(week__in=player.boss_wins.values("week")).update(player=player)
    attempts = LatestAttempt.objects.filter(player__in=(guest, player))
    if latest := attempts.order_by("-started_at").first():
        defaults = {"started_at": latest.started_at}
        LatestAttempt.objects.update_or_create(player=player, defaults=defaults)
    ArenaFight.objects.filter(player=player, is_over=True).delete()
    if not ArenaFight.objects.filter(player=player).exists():
        ArenaFight.objects.filter(player=guest).update(player=player)


def lock(player_id: int) -> None:
    Player.objects.select_for_update(no_key=True).get(pk=player_id)


def _stow(player_id: int, items: Mapping[str, int]) -> None:
    for item, count in items.items():
        row, _ = Stock.objects.get_or_create(player_id=player_id, item=item)
        Stock.objects.filter(pk=row.pk).update(count=F("count") + count)
