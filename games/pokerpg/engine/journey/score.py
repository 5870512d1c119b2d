"""What a journey is worth."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from games.pokerpg.engine.journey.modes import MODE_RULES
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.saga.story.conditions import DONE


class Merit(Enum):
    LEVEL = auto()
    WINS = auto()
    HUNTERS = auto()
    ALPHAS = auto()
    FRIENDS = auto()
    EVOLUTIONS = auto()
    MISSIONS = auto()
    GENERATIONS = auto()
    CHAPTERS = auto()
    XP_PAST_THE_TOP = auto()


POINTS: dict[Merit, int | Fraction] = {
    Merit.LEVEL: 100,
    Merit.WINS: 10,
    Merit.HUNTERS: 50,
    Merit.ALPHAS: 300,
    Merit.FRIENDS: 100,
    Merit.EVOLUTIONS: 150,
    Merit.MISSIONS: 120,
    Merit.GENERATIONS: 2000,
    Merit.CHAPTERS: 200,
    Merit.XP_PAST_THE_TOP: Fraction(3, 1000),
}
FACTOR_PER_CROSSING = Fraction(8, 10)
LEAST_CROSSING_FACTOR = Fraction(1, 2)
FACTOR_WITHOUT_PERKS = Fraction(11, 10)


@dataclass(frozen=True, slots=True)
class Score:
    counts: dict[Merit, int]
    mode_factor: Fraction
    crossing_factor: Fraction
    perks_factor: Fraction

    @property
    def total(self) -> int:
        points = sum(count * POINTS[merit] for merit, count in self.counts.items())
        factor = self.mode_factor * self.crossing_factor * self.perks_factor
        return int(points * factor + Fraction(1, 2))


def crossing_factor(crossings: int) -> Fraction:
    return max(LEAST_CROSSING_FACTOR, FACTOR_PER_CROSSING**crossings)


def score_of(journey: Journey) -> Score:
    hero, saga = journey.hero, journey.saga
    quests = sum(DONE in stages for stages in saga.quests.values()) if saga else 0
    counts = {
        Merit.LEVEL: hero.level,
        Merit.WINS: journey.tally.wins,
        Merit.HUNTERS: journey.tally.hunters,
        Merit.ALPHAS: len(journey.alphas_beaten),
        Merit.FRIENDS: journey.tally.friends,
        Merit.EVOLUTIONS: journey.tally.evolutions,
        Merit.MISSIONS: len(journey.diary.done) + quests,
        Merit.GENERATIONS: len(journey.generations_won),
        Merit.CHAPTERS: saga.finished if saga else 0,
        Merit.XP_PAST_THE_TOP: hero.xp if hero.level == MAX_LEVEL else 0,
    }
    mode_factor = Fraction(MODE_RULES[journey.mode].score_percent, 100)
    perks_factor = FACTOR_WITHOUT_PERKS if journey.forgoes_perks else Fraction(1)
    return Score(counts, mode_factor, crossing_factor(journey.tally.crossings), perks_factor)
