"""The experience that a species mission is expected to bring, wanted or not."""

from fractions import Fraction
from math import isqrt

from games.pokerpg.engine import growth, odds
from games.pokerpg.engine.content import Content, Region, Route
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.figures import Growth
from games.pokerpg.engine.journey.battles.rewards import HUNTER_XP
from games.pokerpg.engine.missions.book import Need
from games.pokerpg.engine.odds import Step
from games.pokerpg.engine.pokemon import MAX_LEVEL
from games.pokerpg.engine.spawns import spawn_table


def expected_xp(content: Content, region: Region, route: Route, needs: tuple[Need, ...]) -> int:
    """For a player who beats everyone met until the needs are filled."""
    weights = {spawn.species: spawn.weight for spawn in spawn_table(content, region, route)}
    total = sum(weights.values())
    both_ends = sum(
        weight * growth.xp_for_beating(content.figures_of(SPECIES[species]).base_xp, level)
        for species, weight in weights.items()
        for level in (route.min_level, route.max_level)
    )
    wilds = _expected_wilds([(need.count, weights[need.species or ""]) for need in needs], total)
    return int(wilds * Fraction(both_ends, 2 * total) * (1 + _hunters_share(region, route)))


def _expected_wilds(counts_and_weights: list[tuple[int, int]], total: int) -> int:
    """With two species the slower one decides: at most the larger mean plus half the spread."""
    longest = max(count * total // weight for count, weight in counts_and_weights)
    if len(counts_and_weights) == 1:
        return longest
    variance = sum(n * total * (total - w) // (w * w) for n, w in counts_and_weights)
    return longest + isqrt(variance) // 2


def _hunters_share(region: Region, route: Route) -> Fraction:
    """Their experience as a share of the wilds', were their Pokémon like the route's own."""
    sizes, steps = odds.hunter_team_sizes(region.number_of(route)), dict(odds.STEP_WEIGHTS)
    team = Fraction(sum(size * weight for size, weight in sizes), sum(w for _, w in sizes))
    return Fraction(steps[Step.HUNTER], steps[Step.WILD]) * team * HUNTER_XP


def level_after(curve: Growth, xp: int) -> int:
    return next(n for n in range(MAX_LEVEL, 0, -1) if growth.total_xp(curve, n) <= xp)
