"""What a player's rows add up to, in the engine's terms."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import cast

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
from games.site import statements

_LEDGER = ("mode", "measure", "subject", "total")


def ledger_of(player_id: int) -> Ledger:
    return _ledger(statements.select(Counter, _LEDGER, player=player_id))


def ledger_of_marks(player_id: int, marks: Collection[Mark]) -> Ledger:
    """These marks in every mode, and maybe a few more."""
    measures, subjects = zip(*marks, strict=True)
    # Naming every mode lets the index reach the measure, however long the career.
    among = {"mode": set(Mode), "measure": set(measures), "subject": set(subjects)}
    return _ledger(statements.select(Counter, _LEDGER, player=player_id, **among))


def _ledger(rows: Iterable[tuple[object, ...]]) -> Ledger:
    career: dict[Mode, dict[Mark, int]] = {}
    for mode, measure, subject, total in cast(Iterable[tuple[str, str, str, int]], rows):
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
