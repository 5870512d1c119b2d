"""The rates of the Saga: its tall grass, its groups, Guard, threat and skills."""

from collections.abc import Iterator

from games.pokerpg.engine import odds
from games.pokerpg.engine.battle.saga import formation, guard, skills
from games.pokerpg.engine.battle.saga.callings import COOLDOWNS, CRAFTS
from games.pokerpg.engine.narration import rates as text
from games.pokerpg.engine.narration.battle.saga import CALLINGS, SKILLS, points
from games.pokerpg.engine.narration.battle.saga import factor as fixed_point
from games.pokerpg.engine.rates.writing import chance, factor, percent, span, table
from games.pokerpg.engine.views.rates import RateTable


def saga() -> Iterator[RateTable]:
    yield table(
        "saga_odds",
        [
            (text.TALL_GRASS, chance(odds.TALL_GRASS)),
            (text.EARLY_GROUP.format(last=odds.SMALL_GROUP_ROUTES), span(*odds.SMALL_GROUP)),
            (text.LATE_GROUP, span(*odds.GROUP)),
            (text.AT_THE_QUARRY, percent(100 - formation.STRAYING)),
            (text.AT_ANOTHER, percent(formation.STRAYING)),
        ],
    )
    full = (guard.ORDINARY_GUARD, guard.MIGHTY_GUARD, guard.WEEKLY_GUARD)
    losses = (guard.BY_WEAKNESS, guard.BY_CRITICAL, guard.BY_STATUS, skills.BY_RUNE, skills.BY_HEX)
    yield table(
        "saga_guard",
        [
            *zip(text.GUARDS, map(points, full), strict=True),
            *zip(text.GUARD_LOSSES, (f"−{points(loss)}" for loss in losses), strict=True),
        ],
        ruin=fixed_point(guard.RUIN_DAMAGE),
    )
    yield table(
        "saga_threat",
        [
            (CALLINGS[c][0], factor(each.weight), factor(each.presence))
            for c, each in CRAFTS.items()
        ],
        healing=factor(formation.HEALING_THREAT),
    )
    yield table(
        "saga_skills",
        [
            (SKILLS[skill][0], CALLINGS[calling][0], COOLDOWNS[skill])
            for calling, craft in CRAFTS.items()
            for skill in craft.skills
        ],
    )
