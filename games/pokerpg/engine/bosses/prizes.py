"""What the first win of a week pays."""

from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.career.badges import Gift

JOURNEY_MONEY = 8000
JOURNEY_GIFT = Gift("rarecandy", 3)
COMMON_PRIZE_QUANTITY = 2


def raid_gifts(boss: Boss) -> tuple[Gift, ...]:
    """All of the prize in the Arena or a raid room. A journey gets money and candy besides."""
    return Gift(boss.common_prize, COMMON_PRIZE_QUANTITY), Gift(boss.rare_prize)


def journey_gifts(boss: Boss) -> tuple[Gift, ...]:
    return JOURNEY_GIFT, *raid_gifts(boss)
