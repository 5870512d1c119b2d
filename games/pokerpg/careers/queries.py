"""What a player's rows add up to, in the engine's terms."""

from collections.abc import Collection
from dataclasses import replace

from django.db.models import QuerySet

from accounts.models import Player
from games.packs.permissions import is_tester
from games.pokerpg.careers.models import Award, Counter, Famer
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.battle.gimmicks.earned import Earned
from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.prizes import prizes_won
from games.pokerpg.engine.career.pursuits import GIMMICK_GOALS, Prize, PrizeKind
from games.pokerpg.engine.career.standing import gimmicks_from, standing_from
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.journey.setup import Mode, Standing


def ledger_of(player_id: int) -> Ledger:
    return _ledger(Counter.objects.filter(player_id=player_id))


def ledger_of_marks(player_id: int, marks: Collection[Mark]) -> Ledger:
    """These marks in every mode, and maybe a few more."""
    measures, subjects = zip(*marks, strict=True)
    own = Counter.objects.filter(player_id=player_id, mode__in=list(Mode))
    return _ledger(own.filter(measure__in=set(measures), subject__in=set(subjects)))


def _ledger(counters: QuerySet[Counter]) -> Ledger:
    career: dict[Mode, dict[Mark, int]] = {}
    for mode, measure, subject, total in counters.values_list(
        "mode", "measure", "subject", "total"
    ):
        career.setdefault(Mode(mode), {})[Mark(Measure(measure), subject)] = total
    return Ledger(career)


def prizes_in(awards: QuerySet[Award]) -> list[Prize]:
    rows = awards.order_by("pk").values_list("kind", "subject")
    return [Prize(PrizeKind(kind), subject) for kind, subject in rows]


def awarded(player_id: int) -> set[Prize]:
    return set(prizes_in(Award.objects.filter(player_id=player_id)))


def career_of(player: Player | None, content: Content) -> tuple[Ledger, set[Prize]]:
    """The prizes include any that a merge or a new pack has won and no review has stored yet."""
    if player is None:
        return Ledger({}), set()
    ledger = ledger_of(player.pk)
    return ledger, awarded(player.pk).union(prizes_won(ledger, content))


def standing_of(player: Player | None) -> Standing:
    content = live_content()
    standing = standing_from(*career_of(player, content), content)
    return replace(standing, is_tester=is_tester(player))


def gimmicks_of(player_id: int) -> Earned:
    awards = Award.objects.filter(player_id=player_id, kind__in=list(GIMMICK_GOALS))
    return gimmicks_from(prizes_in(awards))


def hall_of(player_id: int) -> QuerySet[Famer]:
    """Best first: by level, then by score, then by who got there first."""
    famers = Famer.objects.filter(journey__player_id=player_id)
    return famers.order_by("-journey__level", "-journey__score", "pk")
