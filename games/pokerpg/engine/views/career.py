"""A career as its player, and their friends, see it."""

from dataclasses import dataclass

from games.pokerpg.engine.views.basics import Look


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedLook:
    name: str
    look: Look


@dataclass(frozen=True, slots=True, kw_only=True)
class Headline:
    #: The species with the most finished journeys.
    favourite: NamedLook | None
    journeys: int
    journeys_won: int
    best_score: int
    top_level: int
    most_money: int
    most_missions: int
    seconds_played: int
    knockouts: int
    species_in_all: int
    species_seen: int
    species_befriended: int
    shinies_seen: int
    shinies_befriended: int
    badges: int
