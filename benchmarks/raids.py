"""Simulated fights against every weekly boss: each must be beatable, and none trivial.

A prepared player picks from a roster by matchup, and brings what the preparation shop sells. No
prize item is used, so all of this is within reach before a first win.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass
from statistics import median

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle import api as battles
from games.pokerpg.engine.battle.api import Action, Battle, Fighter, Outcome, Tier, UseMove
from games.pokerpg.engine.births import fresh_move, new_pokemon
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.raid import start_raid
from games.pokerpg.engine.bosses.supplies import Supply
from games.pokerpg.engine.dex.moves import MOVES, Category
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stat, Stats
from games.pokerpg.engine.dex.types import CHART, Type
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import Pokemon

#: No legendaries.
ROSTER = {
    "garchomp": "stompingtantrum dragonclaw rockslide crunch",
    "tyranitar": "crunch rockslide icepunch brickbreak",
    "metagross": "meteormash zenheadbutt icepunch stompingtantrum",
    "dragonite": "dragonclaw icepunch thunderpunch brickbreak",
    "togekiss": "dazzlinggleam airslash aurasphere flamethrower",
    "sylveon": "moonblast shadowball psyshock mysticalfire",
    "gyarados": "waterfall crunch icefang stoneedge",
    "mamoswine": "highhorsepower iciclecrash rockslide knockoff",
    "conkeldurr": "drainpunch knockoff icepunch thunderpunch",
    "kingambit": "kowtowcleave ironhead brickbreak xscissor",
    "scizor": "xscissor ironhead knockoff brickbreak",
    "venusaur": "gigadrain sludgebomb earthpower energyball",
    "gastrodon": "earthpower icebeam scald sludgebomb",
    "skeledirge": "flamethrower shadowball earthpower alluringvoice",
    "corviknight": "drillpeck ironhead bodypress thief",
    "snorlax": "bodyslam crunch highhorsepower icepunch",
    "grimmsnarl": "spiritbreak throatchop drainpunch icepunch",
    "excadrill": "highhorsepower ironhead rockslide xscissor",
}
BAG = {
    **{"maxpotion": 8, "maxrevive": 3, "maxether": 3},
    **dict.fromkeys(("xattack", "xspatk", "xdefense", "xspdef"), 6),
}
LONGEST = 120
HEALS_BELOW_PERCENT = 50
BEATABLE_PERCENT = 50
TRIVIAL_PERCENT = 25
TRIVIAL_TURNS = 5


@dataclass(frozen=True)
class Party:
    name: str
    players: int
    each: int
    level: int
    is_prepared: bool


SOLO = Party("solo, prepared", 1, 3, 100, is_prepared=True)
GROUP = Party("3 players, prepared", 3, 2, 100, is_prepared=True)
PARTIES = (
    SOLO,
    GROUP,
    Party("solo, level 70", 1, 3, 70, is_prepared=True),
    Party("solo, unprepared", 1, 3, 100, is_prepared=False),
    Party("3 players, unprepared", 3, 2, 100, is_prepared=False),
)


def multiplier(attack: Type, species: str) -> float:
    product = 1.0
    for defending in SPECIES[species].types:
        product *= CHART[attack].get(defending, 2) / 2
    return product


def suitability(species: str, boss: Boss) -> float:
    """What a player can read off the boss's card: types dealt against types taken."""
    own = SPECIES[species].types
    dealt = [
        multiplier(kind, boss.species)
        * (1.5 if kind in own else 1)
        * (1.5 if kind in boss.weak_types else 1)
        for kind in (MOVES[move].type for move in ROSTER[species].split())
        if kind is not boss.negated_type
    ]
    taken = [multiplier(MOVES[move].type, species) for move in boss.moves]
    charged = multiplier(MOVES[boss.charged_move].type, species)
    return sum(sorted(dealt)[-2:]) / (max(taken) + charged + 0.5)


def recruit(uid: int, species: str, party: Party, dice: Dice) -> Pokemon:
    pokemon = new_pokemon(uid, SPECIES[species], party.level, dice)
    pokemon.moves = [fresh_move(move) for move in ROSTER[species].split()]
    # A journey spreads them.
    pokemon.evs = Stats(*[85] * len(Stat))
    pokemon.item = "leftovers" if party.is_prepared else None
    pokemon.restore()
    return pokemon


def teams_for(boss: Boss, party: Party, dice: Dice) -> list[list[Pokemon]]:
    best = sorted(ROSTER, key=lambda species: -suitability(species, boss))
    teams = []
    for player in range(party.players):
        picks = best if party.is_prepared else [dice.pick(best) for _ in range(party.each)]
        numbered = enumerate(picks[: party.each], start=10 * player + 1)
        teams.append([recruit(uid, species, party, dice) for uid, species in numbered])
    return teams


def needs_of(fighter: Fighter, team: list[int], boss: Fighter) -> list[tuple[str, int]]:
    """The items that it would spend its turn on, most urgent first, with their targets."""
    best = MOVES[max(fighter.moves, key=lambda known: MOVES[known.id].power).id]
    is_physical = best.category is Category.PHYSICAL
    attack = ("xattack", Stat.ATTACK) if is_physical else ("xspatk", Stat.SP_ATTACK)
    physical = sum(MOVES[known.id].category is Category.PHYSICAL for known in boss.moves)
    guard = ("xdefense", Stat.DEFENSE) if physical >= 2 else ("xspdef", Stat.SP_DEFENSE)
    is_hurt = 100 * fighter.hp < HEALS_BELOW_PERCENT * fighter.max_hp
    return [
        *([("maxpotion", fighter.uid)] if is_hurt else []),
        *(("maxrevive", uid) for uid in team),
        *(
            (item, fighter.uid)
            for item, stat, goal in ((*guard, 2), (*attack, 4), (*guard, 4))
            if fighter.stages[stat] < goal
        ),
        *([("maxether", fighter.uid)] if sum(not move.pp for move in fighter.moves) > 1 else []),
    ]


def best_attack(battle: Battle, uid: int) -> UseMove:
    moves = [each.move.id for each in battles.move_choices(battle, uid) if not each.refusal]
    return UseMove(max(moves, key=lambda move: battles.expected_damage(battle, uid, move)))


def actions_of(battle: Battle, team: list[int], bag: Counter[str]) -> dict[int, Action]:
    actions: dict[int, Action] = {}
    ordered: list[Supply] = []
    for fighter in (each for each in battle.ours.standing if each.uid in team):
        needs = needs_of(fighter, team, battle.theirs.fighters[0])
        supplies = (Supply(item, target, team) for item, target in needs if bag[item])
        usable = (each for each in supplies if each not in ordered and not each.refusal(battle))
        if supply := next(usable, None):
            bag[supply.item] -= 1
            ordered.append(supply)
            actions[fighter.uid] = battles.Intervene(supply.use)
        else:
            actions[fighter.uid] = best_attack(battle, fighter.uid)
    return actions


def turns_to_win(boss: Boss, party: Party, dice: Dice) -> int | None:
    teams = teams_for(boss, party, dice)
    battle, _ = start_raid(boss, 0, teams, dice)
    bags = [Counter(BAG if party.is_prepared else {}) for _ in teams]
    while not battle.outcome and battle.turn <= LONGEST:
        actions: dict[int, Action] = {0: battles.choose_action(battle, 0, Tier.BOSS, dice)}
        for team, bag in zip(teams, bags, strict=True):
            actions |= actions_of(battle, [each.uid for each in team], bag)
        battles.play_turn(battle, actions, dice)
    return battle.turn if battle.outcome is Outcome.WON else None


def report(boss: Boss, fights: int, seed: int) -> list[str]:
    """Prints its row, and returns what is wrong with it."""
    cells, faults = [], []
    for party in PARTIES:
        dice = Dice.seeded(seed, boss.id + party.name)
        wins = [turns for _ in range(fights) if (turns := turns_to_win(boss, party, dice))]
        percent, turns = 100 * len(wins) // fights, round(median(wins or [0]))
        cells.append(f"{percent}% in {turns}" if wins else "0%")
        if party in (SOLO, GROUP) and percent < BEATABLE_PERCENT:
            faults.append(f"{boss.name} is too hard ({party.name})")
        is_easy = not party.is_prepared and percent > TRIVIAL_PERCENT
        if is_easy or (wins and turns <= TRIVIAL_TURNS):
            faults.append(f"{boss.name} is trivial ({party.name})")
    print(f"| {boss.name} | {' | '.join(cells)} |", flush=True)
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=20, help="for each boss and party")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("bosses", nargs="*", help="ids; all of them if none")
    options = parser.parse_args()
    chosen = [each for each in default_content().bosses if each.id in (options.bosses or [each.id])]
    print(f"| Wins, and their median turns | {' | '.join(each.name for each in PARTIES)} |")
    faults = [fault for boss in chosen for fault in report(boss, options.fights, options.seed)]
    print("\n".join(faults) or "Every boss is beatable, and none is trivial.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
