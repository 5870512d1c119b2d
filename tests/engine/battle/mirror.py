"""Mirror matches: the same Pokémon on both sides, one under the AI and one playing at random."""

from collections import Counter
from dataclasses import replace

from games.pokerpg.engine.battle.api import (
    Role,
    Team,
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


def random_action(battle, uid, dice):
    choice = dice.pick([each for each in move_choices(battle, uid) if not each.refusal])
    return UseMove(choice.move.id, dice.pick(choice.targets) if choice.targets else None)


def mirror_match(tier, seed, size, fielded):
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
    battle, _ = start_battle(*(Team(side, fielded, Role.HUNTER) for side in (team, twins)), dice)
    while not battle.outcome and battle.turn < LONGEST:
        actions = {f.uid: choose_action(battle, f.uid, tier, dice) for f in battle.ours.standing}
        actions |= {f.uid: random_action(battle, f.uid, dice) for f in battle.theirs.standing}
        play_turn(battle, actions, dice)
    is_alive = [any(each.hp for each in side) for side in (team, twins)]
    return {(True, False): "won", (False, True): "lost"}.get(tuple(is_alive), "drawn")


def tally(tier, matches, size=1, fielded=1, first_seed=0):
    seeds = range(first_seed, first_seed + matches)
    return Counter(mirror_match(tier, seed, size, fielded) for seed in seeds)
