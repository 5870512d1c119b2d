"""A region as met by a player who comes to it from another, already strong."""

from dataclasses import replace

from games.pokerpg.engine.content import Content, Guardian, Region, Route
from games.pokerpg.engine.pokemon import MAX_LEVEL

#: The levels of a map as shipped, from its weakest wild to its main legendary.
LOWEST, SPAN = 2, 73


def scaled_level(level: int, base: int) -> int:
    """Stretches the map from the player's level on arrival up to the last level."""
    rise = (2 * (level - LOWEST) * (MAX_LEVEL - base) + SPAN) // (2 * SPAN)
    return max(1, min(MAX_LEVEL, base + rise))


def scaled_region(content: Content, region_id: str, base: int) -> Region:
    region = content.region_by_id[region_id]
    return replace(region, routes=tuple(_scaled_route(route, base) for route in region.routes))


def _scaled_route(route: Route, base: int) -> Route:
    def scaled(guardian: Guardian) -> Guardian:
        return replace(guardian, level=scaled_level(guardian.level, base))

    return replace(
        route,
        unlock_level=scaled_level(route.unlock_level, base),
        min_level=scaled_level(route.min_level, base),
        max_level=scaled_level(route.max_level, base),
        alpha=scaled(route.alpha) if route.alpha else None,
        legendaries=tuple(map(scaled, route.legendaries)),
    )
