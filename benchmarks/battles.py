"""Plays the same battles through our engine and Pokémon Showdown's, and compares their speed.

Each engine is timed by its own process's CPU clock, over set-up and turns, after one warm-up pass.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from games.pokerpg.engine.battle.scripted import answer

ORACLE = Path(__file__).parents[1] / "tests/engine/battle/oracle/battles.mjs"
LEAST_RATIO = 2
SEED = 1
KINDS = (("singles", 1, 600), ("doubles", 2, 300))


def battles_played_alike(per_side: int, count: int) -> list[str]:
    options = [f"--count={count}", f"--seed={SEED}", f"--per-side={per_side}"]
    printed = subprocess.check_output(["node", ORACLE, *options], text=True)
    return [
        json.dumps({key: battle[key] for key in ("a", "b", "turns")})
        for line in printed.splitlines()
        if (battle := json.loads(line))["expect"] == answer(line).get("turns")
    ]


def ours(lines: list[str]) -> float:
    """Turns per CPU-second."""
    for _ in ("warm-up", "timed"):
        started = time.process_time()
        answers = [answer(line)["turns"] for line in lines]
        seconds = time.process_time() - started
    return sum(len(turns) for turns in answers if isinstance(turns, list)) / seconds


def showdowns(lines: list[str]) -> float:
    return float(
        subprocess.check_output(["node", ORACLE, "--time"], input="\n".join(lines), text=True)
    )


def main() -> int:
    ratios = []
    for name, per_side, count in KINDS:
        lines = battles_played_alike(per_side, count)
        here, there = ours(lines), showdowns(lines)
        ratios.append(here / there)
        print(
            f"{len(lines)} {name}: {here:,.0f} turns per CPU-second here, "
            f"{there:,.0f} in Showdown, ratio {ratios[-1]:.1f}"
        )
    return int(min(ratios) < LEAST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
