"""What a player's counters add up to."""

from django.db.models import Count, Max, Q, Sum

from accounts.models import Player
from games.pokerpg.engine.career.counters import Mark, Measure
from games.pokerpg.engine.career.standing import Career, standing_from
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.career import Headline, NamedLook


def career_of(player: Player) -> Career:
    career: dict[Mode, dict[Mark, int]] = {}
    columns = ("mode", "measure", "subject", "total")
    for mode, measure, subject, total in player.counters.order_by("pk").values_list(*columns):
        career.setdefault(Mode(mode), {})[Mark(Measure(measure), subject)] = total
    return career


def standing_of(player: Player | None) -> Standing:
    return standing_from(career_of(player) if player else {})


def headline_of(player: Player) -> Headline:
    finished = player.finished_journeys.all()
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
        knockouts=Sum("total", filter=Q(measure=Measure.DEFEATED), default=0),
        species_seen=Count("subject", filter=Q(measure=Measure.SEEN), distinct=True),
        species_befriended=Count("subject", filter=Q(measure=Measure.RECRUITED), distinct=True),
        shinies_seen=Sum("total", filter=Q(measure=Measure.SEEN_SHINY), default=0),
        shinies_befriended=Sum("total", filter=Q(measure=Measure.RECRUITED_SHINY), default=0),
    )
    return Headline(
        favourite=NamedLook(name=SPECIES[favourite].name, look=Look(favourite))
        if favourite
        else None,
        most_money=records.pop("richest"),
        seconds_played=records.pop("seconds"),
        species_in_all=sum(key == species.base for key, species in SPECIES.items()),
        badges=player.awards.filter(kind="badge").count(),
        **records,
        **counts,
    )
