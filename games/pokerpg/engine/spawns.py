"""Who lives on a route, and how often each one shows up."""

from dataclasses import dataclass
from functools import cache

from games.pokerpg.engine.content import Content, Region, Route, RouteKind
from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.figures import SpeciesFigures

CAPTURE_RATE_PER_WEIGHT = 30
#: Hisui is Sinnoh in the past, and has no map of its own.
GENERATION_OF_HOME = {"alola": 7, "galar": 8, "hisui": 4, "paldea": 9}


@dataclass(frozen=True, slots=True)
class Spawn:
    species: str
    weight: int


def automatic_weight(figures: SpeciesFigures) -> int:
    """The easier a species is to catch, the more common it is."""
    rounded = (figures.capture_rate + CAPTURE_RATE_PER_WEIGHT // 2) // CAPTURE_RATE_PER_WEIGHT
    return max(1, rounded)


def exhaustion_level(route: Route) -> int:
    """In Roguelike, the route has nothing left for a player above this level."""
    return max(2 * route.max_level, route.max_level + 15)


def spawn_table(content: Content, region: Region, route: Route) -> list[Spawn]:
    """A route's ordinary encounters. Its mythicals are rolled apart."""
    weights: dict[str, int | None] = {}
    if route.kind is RouteKind.SANCTUARY:
        weights = dict.fromkeys(natives_of(region.generation))
    weights |= {resident.species: resident.weight for resident in route.residents}
    return [
        Spawn(species, weight or automatic_weight(content.figures_of(SPECIES[species])))
        for species, weight in weights.items()
    ]


@cache
def natives_of(generation: int) -> tuple[str, ...]:
    """Every species of a generation, and the regional forms of its region."""
    return tuple(
        species.id for species in SPECIES.values() if _native_generation(species) == generation
    )


def _native_generation(species: Species) -> int | None:
    if species.battle_form_of:
        return None
    if species.home:
        return GENERATION_OF_HOME[species.home]
    return species.generation if species.id == species.base else None
