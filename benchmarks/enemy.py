"""How often each tier of enemy beats random play in mirror matches. A draw is not a win."""

import argparse
import sys
import time
from collections import Counter
from dataclasses import replace

from games.pokerpg.engine.battle.api import (
    Battle,
    Role,
    Team,
    Tier,
    UseMove,
    choose_action,
    move_choices,
    play_turn,
    start_battle,
)
from games.pokerpg.engine.births import new_pokemon
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dice import Dice

LONGEST = 200
GOAL_PERCENT = 80
#: The size of each team, and how many it fields at once.
FORMATS = {"1 against 1": (1, 1), "2 against 2": (2, 2), "3 in a row": (3, 1)}


def random_action(battle: Battle, uid: int, dice: Dice) -> UseMove:
    choice = dice.pick([each for each in move_choices(battle, uid) if not each.refusal])
    return UseMove(choice.move.id, dice.pick(choice.targets) if choice.targets else None)


def mirror_match(tier: Tier, seed: int, size: int, fielded: int) -> str:
    """Any species, at a level from 10 to 70, with the moves that it has in the wild."""
    dice = Dice.seeded(seed)
    level = dice.between(10, 70)
    species = [each for each in SPECIES.values() if each.id == each.base]
    team = [new_pokemon(uid, dice.pick(species), level, dice) for uid in range(size)]
    twins = [
        replace(each, uid=each.uid + size, moves=[replace(known) for known in each.moves])
        for each in team
    ]
    # Neither side is a boss or a player, so that the same rules bind both.
    ours, theirs = (Team(side, fielded, Role.HUNTER) for side in (team, twins))
    battle, _ = start_battle(ours, theirs, dice)
    while not battle.outcome and battle.turn < LONGEST:
        actions = {f.uid: choose_action(battle, f.uid, tier, dice) for f in battle.ours.standing}
        actions |= {f.uid: random_action(battle, f.uid, dice) for f in battle.theirs.standing}
        play_turn(battle, actions, dice)
    we_stand, they_stand = (any(each.hp for each in side) for side in (team, twins))
    if we_stand == they_stand:
        return "drawn"
    return "won" if we_stand else "lost"


def tally(
    tier: Tier, matches: int, size: int = 1, fielded: int = 1, first_seed: int = 0
) -> Counter[str]:
    seeds = range(first_seed, first_seed + matches)
    return Counter(mirror_match(tier, seed, size, fielded) for seed in seeds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--seed", type=int, default=5000)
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
