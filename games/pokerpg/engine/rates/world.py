"""The rates of exploring: steps, finds, wild Pokémon, hunters and eggs."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from games.pokerpg.engine import breeding, odds
from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import NATURES
from games.pokerpg.engine.items.finding import find_tiers
from games.pokerpg.engine.journey.hunters import arrival, capture
from games.pokerpg.engine.journey.nest import egg
from games.pokerpg.engine.narration import rates as text
from games.pokerpg.engine.narration.journey.hunters import BALLS
from games.pokerpg.engine.narration.journey.wording import money
from games.pokerpg.engine.pokemon import MAX_IV
from games.pokerpg.engine.rates.writing import (
    chance,
    factor,
    item_name,
    percent,
    shares,
    span,
    table,
)
from games.pokerpg.engine.spawns import automatic_weight
from games.pokerpg.engine.views.rates import RateTable

#: The percentages of HP at which a throw is worked out.
_SAMPLE_HP = (50, 10)
_LEVELS_APART = 10


def exploring(content: Content) -> Iterator[RateTable]:
    steps = shares(odds.STEP_WEIGHTS)
    yield table("steps", [(text.STEPS[step], chance(share)) for step, share in steps.items()])

    early, late = _find_shares(1), _find_shares(odds.FIRST_ROUTE_OF_LATE_FINDS)
    yield table(
        "finds",
        [(text.FINDS[find], chance(early[find]), chance(late[find])) for find in odds.Find],
        late=odds.FIRST_ROUTE_OF_LATE_FINDS,
        wanted=odds.WANTED_FIND,
    )

    current = {item.id for item in content.items if not item.is_retired}
    common = shares([(item, weight) for item, weight in odds.COMMON_FINDS if item in current])
    yield table("common_finds", [(item_name(content, i), chance(common[i])) for i in common])


def _find_shares(route_number: int) -> dict[odds.Find, Fraction]:
    found, unclaimed = dict.fromkeys(odds.Find, Fraction(0)), Fraction(1)
    for find, odds_if_tried in find_tiers(route_number):
        found[find] = unclaimed * odds_if_tried
        unclaimed -= found[find]
    return found


def wilds(content: Content, region: Region) -> Iterator[RateTable]:
    yield table(
        "wilds",
        [
            (text.SHINY, chance(odds.SHINY)),
            (text.MYTHICAL, chance(odds.MYTHICAL)),
            (text.HOLDS_ITEM, chance(odds.WILD_HOLDS_ITEM)),
            (text.DROPS_ITEM, chance(odds.HELD_ITEM_DROP)),
            (text.ROOM_FIND, chance(odds.ROOM_FIND)),
            (text.NATURE, chance(Fraction(1, len(NATURES)))),
            (text.PERFECT_IV, chance(Fraction(1, MAX_IV + 1))),
        ],
    )
    held = shares(odds.WILD_HELD_ITEMS)
    yield table("wild_items", [(_group_name(content, g), chance(held[g])) for g in held])
    yield table("spawns", _weights_by_capture_rate(content, region), lure=odds.LURE)
    yield table(
        "herds",
        [(r.name, span(r.min_level, r.max_level), percent(r.herd_percent)) for r in region.routes],
        region=region.name,
        size=span(*odds.HERD_SIZE),
    )


def _group_name(content: Content, group: tuple[str, ...]) -> str:
    first = item_name(content, group[0])
    return text.ONE_OF_MANY.format(first=first) if group[1:] else first


def _weights_by_capture_rate(content: Content, region: Region) -> Iterator[tuple[str, int]]:
    anyone = content.figures_of(SPECIES[region.starters[0]])
    for weight, group in groupby(
        range(1, capture.CERTAIN + 1),
        lambda rate: automatic_weight(replace(anyone, capture_rate=rate)),
    ):
        rates = list(group)
        yield span(rates[0], rates[-1]) if rates[1:] else str(rates[0]), weight


def hunters() -> Iterator[RateTable]:
    teams = [shares(sizes) for sizes in odds.HUNTER_TEAM_SIZES.values()]
    yield table(
        "teams",
        [
            (size, *(chance(team.get(size, Fraction(0))) for team in teams))
            for size in range(1, arrival.FULL_TEAM + 1)
        ],
        *(text.FROM_ROUTE.format(number=first) for first in odds.HUNTER_TEAM_SIZES),
    )
    yield table(
        "hunters",
        [
            (text.LOCAL_MEMBER, chance(odds.HUNTER_MEMBER_IS_LOCAL)),
            (text.AT_ONCE, span(*odds.HUNTER_FIELDS)),
            (text.AT_ONCE_WHEN_FULL, span(*odds.FULL_TEAM_FIELDS)),
            (text.BALLS, span(*odds.HUNTER_BALLS)),
            (text.THROWS, chance(odds.HUNTER_THROWS)),
        ],
    )
    top_level = odds.HUNTER_HOLDS_ITEM[-1][0]
    levels = range(_LEVELS_APART, top_level + 1, _LEVELS_APART)
    yield table(
        "hunter_items",
        [(level, chance(arrival.item_chance(level))) for level in levels],
        budget=money(arrival.ITEM_BUDGET),
        per_level=money(arrival.ITEM_BUDGET_PER_LEVEL),
    )
    yield table(
        "balls",
        [
            (BALLS[ball].label, max(1, level), factor(capture.BALL_BONUS[ball]))
            for ball, level in capture.BALL_LEVELS.items()
        ],
    )
    yield table(
        "capture",
        _throws(),
        ally_rate=odds.ALLY_CAPTURE_RATE,
        checks=capture.CHECKS,
        certain=capture.CERTAIN,
    )


def _throws() -> Iterator[tuple[str, str, str]]:
    for hp in _SAMPLE_HP:
        for ball, tag in BALLS.items():
            each = capture.check_odds(
                capture.catch_value(hp, 100, odds.ALLY_CAPTURE_RATE, ball, None)
            )
            label = text.THROW.format(hp=percent(hp), ball=tag.label)
            yield label, chance(each), chance(each**capture.CHECKS)


def eggs(content: Content) -> Iterator[RateTable]:
    knot = item_name(content, breeding.DESTINY_KNOT)
    yield table(
        "eggs",
        [
            (text.EGG, chance(odds.EGG)),
            (text.EGG_STEPS, span(egg.FEWEST_STEPS, egg.MOST_STEPS)),
            (text.EGG_MOVE, chance(odds.EGG_MOVE)),
            (text.INHERITED_IVS, breeding.INHERITED_IVS),
            (text.INHERITED_IVS_WITH.format(item=knot), breeding.INHERITED_IVS_WITH_KNOT),
        ],
        per_cycle=egg.STEPS_PER_CYCLE,
        seconds=egg.SECONDS_PER_STEP,
    )
    yield table(
        "snacks",
        [
            (text.LIKED_SNACK, span(*odds.LIKED_SNACK_GAIN)),
            (text.OTHER_SNACK, span(*odds.OTHER_SNACK_GAIN)),
        ],
    )
