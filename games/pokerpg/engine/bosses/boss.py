"""A weekly boss, as staff compose it. A mechanic that is left at its default is off."""

from dataclasses import dataclass

from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

RUPTURE_PERCENT = 150
RUPTURE_TURNS = 3
CHARGES_EVERY = 4
CHARGES_EVERY_AT_LAST = 3
INTERRUPTION_PERCENT = 7
#: The shares of its HP at which the second and third phases begin.
PHASE_PERCENTS = (66, 33)
LAST_PHASE = len(PHASE_PERCENTS) + 1
#: Damage that skips the formula counts for at most one of so many parts of a common one's HP.
EXACT_DAMAGE_PARTS = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Boss:
    id: str
    name: str
    species: str
    #: It waits on the final route of this generation's region.
    generation: int
    description: str
    #: The name of the insignia that beating it gives.
    title: str
    ability: str
    moves: tuple[str, ...]
    #: Of its species' own, against one Pokémon.
    hp_percent: int = 500
    stats_percent: int = 130

    #: The share of its HP that the armour holds, and the damage that gets through, in percent.
    armour_share: int = 0
    armour_percent: int = 100

    charged_move: str = ""
    charged_power: int = 200
    is_exposed_after_release: bool = False

    phase_two: tuple[Stat, ...] = ()
    phase_two_stages: int = 1
    phase_three: tuple[Stat, ...] = ()
    phase_three_stages: int = 1

    weak_types: tuple[Type, ...] = ()
    weak_turns: int = 2
    is_weak_point_random: bool = False
    #: The damage from the type of the moment, and from any other.
    weak_percent: int = 100
    off_percent: int = 100

    weather: Weather | None = None
    negated_type: Type | None = None
    #: The type chart against it is upright for so many turns, then inverted for as many.
    reverse_turns: int = 0
    #: The damage from the type that hit it last.
    adaptation_percent: int = 100
    drain_percent: int = 0
    regeneration_percent: int = 0

    common_prize: str
    rare_prize: str
    #: It leaves the calendar, and whoever beat it keeps the insignia.
    is_retired: bool = False

    @property
    def has_phases(self) -> bool:
        return bool(self.phase_two or self.phase_three)
