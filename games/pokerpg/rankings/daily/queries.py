"""A day's challenge as a player sees it."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from uuid import UUID

from django.db.models import Max, Min, Q
from django.utils import timezone

from accounts.models import Player
from games.pokerpg.content.published import content_of
from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.career import NamedLook
from games.pokerpg.rankings import boards
from games.pokerpg.rankings.models import Challenge
from games.pokerpg.rankings.queries import Board, board_for


@dataclass(frozen=True, slots=True)
class DailyAttempt:
    #: None once the player has deleted it.
    journey: UUID | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyChallenge:
    day: date
    is_open: bool
    closes_at: datetime
    previous_day: date | None
    next_day: date | None
    region_name: str
    biome: Biome
    starter: NamedLook
    attempt: DailyAttempt | None
    board: Board


def challenge_for(reader: Player | None, challenge: Challenge) -> DailyChallenge:
    day = challenge.day
    region = content_of(challenge.pack).region_by_id[challenge.region]
    closes_at = datetime.combine(day + timedelta(days=1), time(), timezone.get_default_timezone())
    made = reader.attempts.filter(challenge=challenge).first() if reader else None
    neighbours = Challenge.objects.aggregate(
        previous_day=Max("day", filter=Q(day__lt=day)), next_day=Min("day", filter=Q(day__gt=day))
    )
    return DailyChallenge(
        day=day,
        is_open=timezone.now() < closes_at,
        closes_at=closes_at,
        region_name=region.name,
        biome=region.routes[0].biome,
        starter=NamedLook(name=SPECIES[challenge.species].name, look=Look(challenge.species)),
        attempt=DailyAttempt(made.journey_id) if made else None,
        board=board_for(reader, boards.of_day(day)),
        **neighbours,
    )
