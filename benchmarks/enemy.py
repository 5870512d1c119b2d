"""How often each tier of enemy beats random play in mirror matches. A draw is not a win."""

import argparse
import sys
import time

from games.pokerpg.engine.battle.api import Tier
from tests.engine.battle.mirror import tally

GOAL_PERCENT = 80
#: The size of each team, and how many it fields at once.
FORMATS = {"1 against 1": (1, 1), "2 against 2": (2, 2), "3 in a row": (3, 1)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    falls_short = False
    for name, (size, fielded) in FORMATS.items():
        for tier in Tier:
            started = time.process_time()
            results = tally(tier, options.matches, size, fielded, options.seed)
            cost = 1000 * (time.process_time() - started) / options.matches
            won = 100 * results["won"] / options.matches
            falls_short |= tier is Tier.BOSS and won < GOAL_PERCENT
            print(
                f"{name:12} {tier.name:7} {won:5.1f}% won,",
                f"{results['drawn']} drawn, {cost:.0f} ms a match",
            )
    return int(falls_short)


if __name__ == "__main__":
    sys.exit(main())
