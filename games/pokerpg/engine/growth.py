"""The arithmetic of growing: experience, effort values and bond."""

from fractions import Fraction

from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.figures import Growth

MAX_EV = 252
MAX_EV_TOTAL = 510
MAX_BOND = 255
#: Of a recruit or a hatchling.
NEWCOMER_BOND = 120
#: Of a foe's base experience times its level.
XP_SHARE = Fraction(6, 70)


def total_xp(growth: Growth, level: int) -> int:
    """The experience that takes a Pokémon from level 1 to this one."""
    if level <= 1:
        return 0
    cube = level * level * level
    match growth:
        case Growth.FAST:
            return 4 * cube // 5
        case Growth.MEDIUM_FAST:
            return cube
        case Growth.MEDIUM_SLOW:
            return 6 * cube // 5 - 15 * level * level + 100 * level - 140
        case Growth.SLOW:
            return 5 * cube // 4
        case Growth.ERRATIC:
            return _erratic(level, cube)
        case Growth.FLUCTUATING:
            return _fluctuating(level, cube)


def _erratic(level: int, cube: int) -> int:
    if level < 50:
        return cube * (100 - level) // 50
    if level < 68:
        return cube * (150 - level) // 100
    if level < 98:
        return cube * ((1911 - 10 * level) // 3) // 500
    return cube * (160 - level) // 100


def _fluctuating(level: int, cube: int) -> int:
    if level < 15:
        return cube * ((level + 1) // 3 + 24) // 50
    if level < 36:
        return cube * (level + 14) // 50
    return cube * (level // 2 + 32) // 50


def xp_to_leave(growth: Growth, level: int) -> int:
    return total_xp(growth, level + 1) - total_xp(growth, level)


def xp_for_beating(base_xp: int, level: int) -> int:
    return max(1, XP_SHARE.numerator * base_xp * level // XP_SHARE.denominator)


def trained(evs: Stats, gain: Stats) -> Stats:
    """Effort values after a win, within the caps per stat and in all."""
    room = MAX_EV_TOTAL - sum(evs)
    values = []
    for current, offered in zip(evs, gain, strict=True):
        taken = min(offered, MAX_EV - current, room)
        room -= taken
        values.append(current + taken)
    return Stats(*values)


def bond_after_level(bond: int) -> int:
    return min(MAX_BOND, bond + (5 if bond < 100 else 3 if bond < 200 else 2))


def bond_after_win(bond: int) -> int:
    return min(MAX_BOND, bond + 1)
