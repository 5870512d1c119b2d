"""What a career keeps of a finished journey."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.score import score_of
from games.pokerpg.engine.journey.state import Journey


@dataclass(frozen=True, slots=True, kw_only=True)
class Figures:
    """The numbers in which a journey can set a record."""

    score: int
    level: int
    wins: int
    hunters: int
    alphas: int
    friends: int
    evolutions: int
    missions: int
    generations: int
    most_money: int
    seconds_played: int


def figures_of(journey: Journey) -> Figures:
    tally = journey.tally
    return Figures(
        score=score_of(journey).total,
        level=journey.hero.level,
        wins=tally.wins,
        hunters=tally.hunters,
        alphas=len(journey.alphas_beaten),
        friends=tally.friends,
        evolutions=tally.evolutions,
        missions=len(journey.diary.done),
        generations=len(journey.generations_won),
        most_money=tally.most_money,
        seconds_played=tally.seconds_played,
    )
