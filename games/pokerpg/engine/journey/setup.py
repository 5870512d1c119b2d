"""What a new journey is made from: the player's choices, and what their career has earned."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.pokerpg.engine.battle.gimmicks.earned import Earned
from games.pokerpg.engine.career.badges import Perks


class Mode(StrEnum):
    ROGUELIKE = "roguelike"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    HARDCORE = "hardcore"
    RANDOMIZER = "randomizer"
    SAGA = "saga"


#: Those in which one picks routes from a list.
ROUTE_MODES = tuple(mode for mode in Mode if mode is not Mode.SAGA)


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    """None leaves a choice to the dice, and is the only value where the mode does not allow one."""

    mode: Mode
    region: str | None = None
    species: str | None = None
    level: int | None = None
    nature: str | None = None
    ability: str | None = None
    nickname: str | None = None
    #: Asks for the routes' own weather and terrain, which some modes always have.
    wants_climate: bool = False
    hunts_shiny: bool = False
    #: Leaves the badges' perks behind, for more points.
    forgoes_perks: bool = False
    #: The species that set out beside the player, where the mode has a party from the start.
    companions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """What a journey takes from the career when it starts."""

    #: Roguelike opens the generations in order.
    generations_open: int = 1
    unlocked_species: tuple[str, ...] = ()
    #: The mission Pokémon that live in this journey's world.
    elusive_found: tuple[str, ...] = ()
    gimmicks: Earned = field(default_factory=Earned)
    perks: Perks = field(default_factory=Perks)
    #: Whether it hears of later prizes, and takes later gimmicks.
    follows_career: bool = False
    #: A tester's journey, which gives nothing to the career.
    is_test: bool = False
    #: Whether it takes its packs from the test channel.
    is_on_test_channel: bool = False
    #: May play what is open only to testers.
    is_tester: bool = False
    #: Has faced nobody yet, so the first step is sure to meet a wild Pokémon.
    is_newcomer: bool = False
    #: Every species faced, with its defeats, up to those that reveal it.
    sightings: dict[str, int] = field(default_factory=dict)
