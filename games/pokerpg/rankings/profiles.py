"""What a player's friends may see of their career."""

from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from accounts.cards import Insignia, PlayerCard, all_insignia, card_of, insignia_of
from accounts.models import Player
from games.pokerpg.careers.queries import standing_of
from games.pokerpg.careers.records import headline_of
from games.pokerpg.engine.views.career import NamedLook
from games.pokerpg.rankings.queries import RunCard, run_card

RUNS_LISTED = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class ProfileFigures:
    journeys: int
    journeys_won: int
    generations_won: int
    best_score: int
    top_level: int
    knockouts: int
    shinies_seen: int
    species_unlocked: int
    badges: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    card: PlayerCard
    playing_since: date
    figures: ProfileFigures
    favourite: NamedLook | None
    insignia: list[Insignia]
    missing_insignia: list[Insignia]
    latest: list[RunCard]


def profile_of(player: Player) -> Profile:
    headline, earned = headline_of(player), insignia_of(player)
    finished = player.finished_journeys.filter(is_unverified=False).order_by("-finished_at")
    return Profile(
        card=card_of(player),
        playing_since=timezone.localdate(player.created_at),
        figures=ProfileFigures(
            journeys=headline.journeys,
            journeys_won=headline.journeys_won,
            generations_won=sum(finished.values_list("generations", flat=True)),
            best_score=headline.best_score,
            top_level=headline.top_level,
            knockouts=headline.knockouts,
            shinies_seen=headline.shinies_seen,
            species_unlocked=len(standing_of(player).unlocked_species),
            badges=headline.badges,
        ),
        favourite=headline.favourite,
        insignia=earned,
        missing_insignia=[
            each for each in all_insignia() if not (each in earned or each.is_retired)
        ],
        latest=[run_card(journey) for journey in finished[:RUNS_LISTED]],
    )
