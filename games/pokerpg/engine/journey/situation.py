"""A journey read against its content."""

from games.pokerpg.engine.battle.api import Fighter
from games.pokerpg.engine.career.badges import Boon
from games.pokerpg.engine.content import Content, Item, Region, Route, RouteKind
from games.pokerpg.engine.growth import xp_to_leave
from games.pokerpg.engine.journey.modes import MODE_RULES, ModeRules
from games.pokerpg.engine.journey.state import Encounter, Journey
from games.pokerpg.engine.pokemon import MAX_LEVEL, Pokemon
from games.pokerpg.engine.scaling import scaled_region
from games.pokerpg.engine.spawns import exhaustion_level
from games.pokerpg.engine.views.basics import Meter


class Situation:
    """What refusals, views and narration are given: they look, and change nothing."""

    def __init__(self, journey: Journey, content: Content) -> None:
        self.journey = journey
        self.content = content

    @property
    def hero(self) -> Pokemon:
        return self.journey.hero

    @property
    def leader(self) -> Pokemon:
        """Whose turn the bag takes: the player's or, in the Saga, that of the first who stands."""
        encounter = self.journey.encounter
        ours = encounter.battle.ours.fighters if encounter and self.mode.is_story else []
        return next((each.pokemon for each in ours if each.is_standing), self.hero)

    @property
    def mode(self) -> ModeRules:
        return MODE_RULES[self.journey.mode]

    @property
    def region(self) -> Region:
        """With the levels that this journey meets."""
        region, base = self.journey.region, self.journey.arrival_level
        if base is None:
            return self.content.region_by_id[region]
        return self.content.derive(scaled_region, region, base)

    @property
    def route(self) -> Route:
        return self.route_by_id(self.journey.route)

    @property
    def place_name(self) -> str:
        saga = self.journey.saga
        return self.content.story.maps[saga.position.map].name if saga else self.route.name

    @property
    def encounter(self) -> Encounter:
        if self.journey.encounter is None:
            raise LookupError("no battle is under way")
        return self.journey.encounter

    def fighter(self, pokemon: Pokemon) -> Fighter | None:
        """Its part in the battle under way, if there is one and it is not resting."""
        encounter = self.journey.encounter
        ours = encounter.battle.ours.fighters if encounter else []
        return next((fighter for fighter in ours if fighter.uid == pokemon.uid), None)

    def max_hp(self, pokemon: Pokemon) -> int:
        """A form taken in battle may have more than its own."""
        return (self.fighter(pokemon) or pokemon).max_hp

    @property
    def has_won_region(self) -> bool:
        return self.region.generation in self.journey.generations_won

    def route_by_id(self, route_id: str) -> Route:
        if route := self.region.route(route_id):
            return route
        raise LookupError(f"{self.region.id} has no route {route_id}")

    def item(self, item_id: str) -> Item:
        return self.content.item_by_id[item_id]

    def is_in_circulation(self, item_id: str) -> bool:
        item = self.content.item_by_id.get(item_id)
        return item is not None and not item.is_retired

    def has_boon(self, boon: Boon) -> bool:
        return boon in self.journey.standing.perks.boons

    def is_open(self, route: Route) -> bool:
        if route.kind is RouteKind.SANCTUARY:
            return self.has_won_region
        return self.hero.level >= route.unlock_level or route.id == self.journey.route

    def is_exhausted(self, route: Route) -> bool:
        return self.mode.exhausts_routes and self.hero.level > exhaustion_level(route)

    def xp_needed(self, pokemon: Pokemon) -> int:
        return xp_to_leave(self.content.figures_of(pokemon.species).growth, pokemon.level)

    def xp_meter(self, pokemon: Pokemon) -> Meter:
        if pokemon.level == MAX_LEVEL:
            return Meter(1, 1)
        needed = self.xp_needed(pokemon)
        return Meter(min(pokemon.xp, needed), needed)
