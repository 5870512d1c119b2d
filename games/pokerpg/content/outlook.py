"""What the engine would make of a draft, worked out even while parts of it are broken."""

from games.packs.editions import Edition
from games.pokerpg.content.sections import assemble
from games.pokerpg.engine.content import Content, Region, Route
from games.pokerpg.engine.missions.book import book_of
from games.pokerpg.engine.missions.checks import shape_flaws
from games.pokerpg.engine.narration.journey.missions import ask
from games.pokerpg.engine.spawns import Spawn, spawn_table
from games.pokerpg.engine.validation import species_flaw


def place_of(edition: Edition, route_id: str) -> tuple[Content, Region, Route] | None:
    """None unless the route is in play, with residents that exist."""
    if not edition.unreadable_sections():
        content = edition.derive(assemble)
        for region in content.regions:
            if (route := region.route(route_id)) and _has_real_residents(route):
                return content, region, route
    return None


def spawns_on(edition: Edition, route_id: str) -> list[Spawn]:
    place = place_of(edition, route_id)
    return spawn_table(*place) if place else []


def asks(edition: Edition) -> dict[str, str]:
    """Each mission's request as players would read it, automatic counts included."""
    if edition.unreadable_sections():
        return {}
    content = edition.derive(assemble)
    sound = (each for each in content.regions if all(map(_has_real_residents, each.routes)))
    tasks = (task for region in sound for task in book_of(content, region.id).values())
    return {task.mission.id: ask(task) for task in tasks if not any(shape_flaws(task.mission))}


def _has_real_residents(route: Route) -> bool:
    return not any(species_flaw(each.species) for each in route.residents)
