"""What staff decide, as the engine reads it from a published pack."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import TypeVar, cast

from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.career.badges import Badge
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.species import Species
from games.pokerpg.engine.figures import SpeciesFigures, estimate_figures
from games.pokerpg.engine.missions.mission import Mission
from games.pokerpg.engine.saga.story.model import Story

T = TypeVar("T")


class Biome(StrEnum):
    MEADOW = "meadow"
    FOREST = "forest"
    CAVE = "cave"
    MOUNTAIN = "mountain"
    LAKE = "lake"
    BEACH = "beach"
    SEA = "sea"
    SWAMP = "swamp"
    DESERT = "desert"
    VOLCANO = "volcano"
    ICE = "ice"
    POWER_PLANT = "power_plant"
    CITY = "city"
    RUINS = "ruins"
    SANCTUARY = "sanctuary"


class RouteKind(StrEnum):
    ORDINARY = "ordinary"
    FINAL = "final"
    SANCTUARY = "sanctuary"


class ItemCategory(StrEnum):
    HEALING = "healing"
    BATTLE = "battle"
    HELD = "held"
    EVOLUTION = "evolution"
    SNACK = "snack"
    BREEDING = "breeding"
    SPECIAL = "special"


@dataclass(frozen=True, slots=True)
class Resident:
    species: str
    #: None is automatic: it follows the species' capture rate.
    weight: int | None = None


@dataclass(frozen=True, slots=True)
class Guardian:
    """An Alpha or a legendary: a species that waits at a fixed level."""

    species: str
    level: int


@dataclass(frozen=True, kw_only=True)
class Route:
    id: str
    name: str
    kind: RouteKind
    biome: Biome
    atmosphere: str
    unlock_level: int
    min_level: int
    max_level: int
    #: A Sanctuary holds its whole generation besides these, which only set weights there.
    residents: tuple[Resident, ...]
    mythicals: tuple[str, ...] = ()
    alpha: Guardian | None = None
    #: Fought in this order; the last is the main one.
    legendaries: tuple[Guardian, ...] = ()
    herd_percent: int = 0
    weather: Weather | None = None
    terrain: Terrain | None = None


@dataclass(frozen=True, kw_only=True)
class Region:
    id: str
    name: str
    generation: int
    description: str
    starters: tuple[str, ...]
    #: In order of play: the ordinary routes, the final one, the Sanctuary.
    routes: tuple[Route, ...]

    def route(self, route_id: str) -> Route | None:
        return next((route for route in self.routes if route.id == route_id), None)

    def number_of(self, route: Route) -> int:
        return next(n for n, other in enumerate(self.routes, start=1) if other.id == route.id)


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """An item's name and price. What it does is code, found by its id."""

    id: str
    name: str
    description: str
    category: ItemCategory
    #: 0 keeps it out of the shop.
    price: int
    #: A retired item is neither sold nor found, and still works for whoever holds one.
    is_retired: bool = False


@dataclass(frozen=True, kw_only=True)
class Content:
    regions: tuple[Region, ...]
    items: tuple[Item, ...]
    missions: tuple[Mission, ...] = ()
    badges: tuple[Badge, ...] = ()
    #: In the calendar's order.
    bosses: tuple[Boss, ...] = ()
    #: By species id. A species that is absent gets an estimate.
    figures: dict[str, SpeciesFigures] = field(default_factory=dict)
    story: Story = field(default_factory=Story)

    @cached_property
    def region_by_id(self) -> dict[str, Region]:
        return {region.id: region for region in self.regions}

    @cached_property
    def item_by_id(self) -> dict[str, Item]:
        return {item.id: item for item in self.items}

    @cached_property
    def mission_by_id(self) -> dict[str, Mission]:
        return {mission.id: mission for mission in self.missions}

    @cached_property
    def boss_by_id(self) -> dict[str, Boss]:
        return {boss.id: boss for boss in self.bosses}

    def derive(self, build: Callable[..., T], *arguments: Hashable) -> T:
        """`build(self, *arguments)`, worked out once for as long as this content lives."""
        key = (build, arguments)
        if key not in self._derived:
            self._derived[key] = build(self, *arguments)
        return cast(T, self._derived[key])

    @cached_property
    def _derived(self) -> dict[Hashable, object]:
        return {}

    def figures_of(self, species: Species) -> SpeciesFigures:
        known = self.figures.get(species.id) or self.figures.get(species.base)
        return known or estimate_figures(species)
