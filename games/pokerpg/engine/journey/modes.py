"""How the modes differ."""

from dataclasses import dataclass
from enum import Enum, auto

from games.pokerpg.engine.journey.setup import Mode

FREE_FAINTS = 3
MAX_ALLIES = 2
STARTING_LEVELS = (5, 15, 30, 50)


class Centre(Enum):
    FREE = auto()
    PAID = auto()
    CHEAPER_WITH_WINS = auto()


class Fainting(Enum):
    FINAL = auto()
    UNLIMITED = auto()
    #: A few are free; each one after that spends a Revive.
    COUNTED = auto()


class Capture(Enum):
    """What comes of being carried off by a hunter."""

    NEVER = auto()
    #: The player gets away later, without the bag and half the money.
    ROBBED = auto()
    FINAL = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class ModeRules:
    score_percent: int
    centre: Centre = Centre.PAID
    fainting: Fainting = Fainting.COUNTED
    capture: Capture = Capture.ROBBED
    levels: tuple[int, ...] = STARTING_LEVELS[:1]
    picks_region_and_species: bool = True
    picks_nature_and_ability: bool = True
    opens_regions_in_order: bool = False
    exhausts_routes: bool = False
    always_has_climate: bool = False
    most_allies: int = MAX_ALLIES
    #: One walks a story, with a party from the start, instead of picking routes.
    is_story: bool = False


MODE_RULES = {
    Mode.ROGUELIKE: ModeRules(
        score_percent=150,
        centre=Centre.CHEAPER_WITH_WINS,
        fainting=Fainting.FINAL,
        capture=Capture.FINAL,
        opens_regions_in_order=True,
        exhausts_routes=True,
        always_has_climate=True,
    ),
    Mode.EASY: ModeRules(
        score_percent=100,
        centre=Centre.FREE,
        fainting=Fainting.UNLIMITED,
        capture=Capture.NEVER,
        levels=STARTING_LEVELS,
    ),
    Mode.MEDIUM: ModeRules(
        score_percent=120,
        capture=Capture.NEVER,
        centre=Centre.CHEAPER_WITH_WINS,
        levels=STARTING_LEVELS,
    ),
    Mode.HARD: ModeRules(score_percent=150),
    Mode.HARDCORE: ModeRules(
        score_percent=200,
        capture=Capture.FINAL,
        always_has_climate=True,
        picks_nature_and_ability=False,
    ),
    Mode.RANDOMIZER: ModeRules(
        score_percent=150, picks_region_and_species=False, picks_nature_and_ability=False
    ),
    Mode.SAGA: ModeRules(
        score_percent=150, centre=Centre.FREE, capture=Capture.NEVER, most_allies=3, is_story=True
    ),
}
