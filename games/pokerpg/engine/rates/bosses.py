"""The figures and odds of the weekly bosses."""

from collections.abc import Iterator
from fractions import Fraction

from games.pokerpg.engine.battle.ai import Tier
from games.pokerpg.engine.bosses import boss as rules
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.calendar import rotation
from games.pokerpg.engine.bosses.prizes import raid_gifts
from games.pokerpg.engine.bosses.raid import hp_factor
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.narration import rates as text
from games.pokerpg.engine.narration.battle.boss import times
from games.pokerpg.engine.narration.bosses import prize_text
from games.pokerpg.engine.rates.writing import chance, factor, percent, table
from games.pokerpg.engine.views.rates import RateTable

_PLAYERS = range(1, 7)
_TEAM_SIZES = (1, 2, 3)


def bosses(content: Content) -> Iterator[RateTable]:
    yield table(
        "boss_odds",
        [
            (text.BOSS_PICKS_BEST, percent(Tier.BOSS)),
            (text.CHARGE_HITS, percent(100)),
            *(
                (text.NEXT_WEAK_POINT.format(boss=boss.name), _next_weak_point(boss))
                for boss in rotation(content)
                if boss.weak_types and boss.is_weak_point_random
            ),
        ],
    )
    yield table(
        "boss_hp",
        [(n, *(factor(hp_factor([size] * n)) for size in _TEAM_SIZES)) for n in _PLAYERS],
    )
    yield table(
        "boss_defences",
        [(boss.name, times(boss.hp_percent), *_defences(boss)) for boss in rotation(content)],
        rupture=times(rules.RUPTURE_PERCENT),
    )
    prizes = [(boss.name, prize_text(raid_gifts(boss), content)) for boss in rotation(content)]
    yield table("boss_prizes", prizes)


def _next_weak_point(boss: Boss) -> str:
    return chance(Fraction(1, len(boss.weak_types) - 1))


def _defences(boss: Boss) -> tuple[str, str]:
    armour = Fraction(boss.armour_percent if boss.armour_share else 100, 100)
    if not boss.weak_types:
        return factor(armour), "—"
    return factor(armour * boss.off_percent / 100), factor(armour * boss.weak_percent / 100)
