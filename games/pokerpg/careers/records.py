"""What a player's finished journeys add up to: headline numbers, bests and the Hall of Fame."""

import json
from dataclasses import fields
from uuid import UUID

from django.db.models import Count, F, Max, Q, Sum, Window
from django.db.models.functions import RowNumber

from accounts.models import Player
from games.pokerpg.careers.models import FinishedJourney
from games.pokerpg.careers.queries import hall_of, prizes_in
from games.pokerpg.engine.career.counters import ACQUAINTANCE, Measure
from games.pokerpg.engine.career.deeds import SAVINGS_PERCENT, savings_from
from games.pokerpg.engine.career.gauges import national_dex
from games.pokerpg.engine.career.hall import HALL_SIZE, summon
from games.pokerpg.engine.career.outcome import Figures
from games.pokerpg.engine.career.pursuits import PrizeKind
from games.pokerpg.engine.career.viewing.achievements import announced, named_look
from games.pokerpg.engine.career.viewing.records import famer_view, record_rows
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.narration.journey.labels import MODES
from games.pokerpg.engine.views.career import CareerView, Headline, LegacyView, PastJourney
from games.pokerpg.engine.views.journey import Result

FIGURES = [field.name for field in fields(Figures)]


def headline_of(player: Player) -> Headline:
    finished = player.finished_journeys.filter(is_unverified=False)
    records = finished.aggregate(
        journeys=Count("pk"),
        journeys_won=Count("pk", filter=Q(generations__gt=0)),
        best_score=Max("score", default=0),
        top_level=Max("level", default=0),
        richest=Max("most_money", default=0),
        most_missions=Max("missions", default=0),
        seconds=Sum("seconds_played", default=0),
    )
    by_species = finished.values("species").annotate(times=Count("pk"), best=Max("score"))
    favourite = by_species.order_by("-times", "-best").values_list("species", flat=True).first()
    counts = player.counters.aggregate(
        knockouts=_total(Measure.DEFEATED),
        species_seen=Count("subject", filter=Q(measure__in=ACQUAINTANCE), distinct=True),
        species_befriended=Count("subject", filter=Q(measure=Measure.RECRUITED), distinct=True),
        shinies_seen=_total(Measure.SEEN_SHINY),
        shinies_befriended=_total(Measure.RECRUITED_SHINY),
    )
    return Headline(
        favourite=named_look(favourite) if favourite else None,
        most_money=records.pop("richest"),
        seconds_played=records.pop("seconds"),
        species_in_all=len(national_dex()),
        badges=player.awards.filter(kind=PrizeKind.BADGE).count(),
        **records,
        **counts,
    )


def savings_of(player: Player) -> int:
    """What is left of them, after the preparation shop."""
    balance = _total(Measure.SAVINGS) - _total(Measure.SAVINGS_SPENT)
    return int(player.counters.aggregate(balance=balance)["balance"])


def _total(measure: Measure) -> Sum:
    return Sum("total", filter=Q(measure=measure), default=0)


def career_view(player: Player, content: Content) -> CareerView:
    place = Window(RowNumber(), partition_by=F("species"), order_by=("-score", "pk"))
    ranked = player.finished_journeys.filter(is_unverified=False)
    bests = ranked.annotate(place=place).filter(place=1).order_by("-score", "pk")
    return CareerView(
        headline=headline_of(player),
        savings=savings_of(player),
        savings_percent=SAVINGS_PERCENT,
        bests=[_past(row) for row in bests],
        hall=[
            famer_view(_past(famer.journey), summon(json.loads(famer.pokemon)), content)
            for famer in hall_of(player.pk).select_related("journey")
        ],
        hall_size=HALL_SIZE,
    )


def legacy_of(player: Player, journey_id: UUID, content: Content) -> LegacyView | None:
    row = player.finished_journeys.filter(journey_id=journey_id).first()
    if row is None:
        return None
    earlier = player.finished_journeys.filter(
        species=row.species, is_unverified=False, pk__lt=row.pk
    )
    bests = earlier.aggregate(*map(Max, FIGURES))
    records = record_rows(
        {name: getattr(row, name) for name in FIGURES},
        {name: bests[f"{name}__max"] for name in FIGURES},
    )
    hall = list(hall_of(player.pk).values_list("journey_id", flat=True))
    return LegacyView(
        species_name=SPECIES[row.species].name,
        records=[] if row.is_unverified else records,
        prizes=announced(prizes_in(player.awards.filter(journey_id=journey_id)), content),
        savings=0 if row.is_unverified else savings_from(row.most_money),
        is_unverified=row.is_unverified,
        hall_place=hall.index(row.pk) + 1 if row.pk in hall else None,
    )


def _past(row: FinishedJourney) -> PastJourney:
    return PastJourney(
        name=row.name,
        species_name=SPECIES[row.form].name,
        look=row.look,
        level=row.level,
        mode=MODES[Mode(row.mode)].label,
        region=row.region_name,
        result=Result(row.result),
        score=row.score,
    )
