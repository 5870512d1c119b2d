"""The arithmetic of a ball, as in the third and fourth generations."""

from fractions import Fraction
from math import isqrt

from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.hunters.state import Ball
from games.pokerpg.engine.pokemon import Status

BALL_BONUS = {Ball.POKE: Fraction(1), Ball.GREAT: Fraction(3, 2), Ball.ULTRA: Fraction(2)}
#: The level of a team's strongest member from which its hunter carries each ball.
BALL_LEVELS = {Ball.POKE: 0, Ball.GREAT: 20, Ball.ULTRA: 40}
CERTAIN = 255
#: A ball that passes them all holds. It shakes once for each but the last.
CHECKS = 4
_CHECK_OUT_OF = 1 << 16


def ball_for(level: int) -> Ball:
    return [ball for ball, least in BALL_LEVELS.items() if level >= least][-1]


def catch_value(hp: int, max_hp: int, rate: int, ball: Ball, status: Status | None) -> int:
    value = int((3 * max_hp - 2 * hp) * rate * BALL_BONUS[ball] / (3 * max_hp))
    if status in (Status.SLEEP, Status.FREEZE):
        value *= 2
    elif status:
        value = value * 3 // 2
    return max(1, value)


def check_odds(value: int) -> Fraction:
    """About the fourth root of `value` / 255, with the games' own rounding."""
    if value >= CERTAIN:
        return Fraction(1)
    threshold = 0xFFFF0 // isqrt(isqrt(0xFF0000 // value))
    return Fraction(threshold, _CHECK_OUT_OF)


def checks_passed(value: int, dice: Dice) -> int:
    odds = check_odds(value)
    return next((passed for passed in range(CHECKS) if not dice.chance(odds)), CHECKS)
