"""How much the Saga's own rules help against a route's Alpha and its two minions.

The party is a Guardian, an Arcanist and a Warrior drawn among the starters, and a Healer among
all species; or, with --starters, any four starters. They are at the route's top level, with the
moves of a wild Pokémon and no items, and all choose by themselves. Each fight is played three ways.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from functools import cache

from games.pokerpg.content.shipped import default_content
from games.pokerpg.engine.battle.api import Outcome
from games.pokerpg.engine.battle.changes.conditions import discard
from games.pokerpg.engine.battle.saga.callings import COOLDOWNS, Calling, calling_for
from games.pokerpg.engine.battle.saga.formation import formation_in
from games.pokerpg.engine.content import Content, Region, Route
from games.pokerpg.engine.dex.species import SPECIES, Rarity
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.battles.encounters import play_round, spawn
from games.pokerpg.engine.journey.creation import create, playable_species
from games.pokerpg.engine.journey.entries import Moment, Origin
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.setup import Mode, Setup, Standing
from games.pokerpg.engine.saga.play.course import settle_saga
from games.pokerpg.engine.saga.play.fights import meet_in_the_story
from games.pokerpg.engine.saga.story.effects import ALPHA, Foe

PLAIN, NO_SKILLS, WHOLE = WAYS = ("plain attacks", "Guarda and threat", "with Perícias too")
FRONT = (Calling.GUARDIAN, Calling.ARCANIST, Calling.WARRIOR)
LONGEST = 60
#: In percent: the wins asked of the whole rules, and their lead over plain attacks.
LEAST_WINS, LEAST_LEAD = 70, 15


def grown(species_id: str, level: int) -> str:
    ready = [e.into for e in SPECIES[species_id].evolutions if e.level and e.level <= level]
    return grown(ready[0], level) if ready else species_id


@cache
def healers() -> list[str]:
    plain = [s for s in SPECIES if SPECIES[s].rarity is Rarity.ORDINARY and not SPECIES[s].form]
    return [s for s in plain if not SPECIES[s].evolves_from and calling_for(s) is Calling.HEALER]


def face_alpha(
    content: Content, region: Region, route: Route, seed: int, *, is_mixed: bool
) -> Game:
    standing = Standing(is_tester=True)
    setup = Setup(mode=Mode.SAGA, region=region.id)
    origin = Origin(setup=setup, standing=standing, seed=seed, pack=1, moment=Moment(0, 12))
    game = Game(create(origin, content), content)
    settle_saga(game)
    dice, pool = Dice.seeded(seed, "party"), playable_species(content, standing)
    level = route.max_level
    pools = [[s for s in pool if calling_for(s) is each or not is_mixed] for each in FRONT]
    firsts = [dice.pick(each) for each in (*pools, healers() if is_mixed else pool)]
    party = [spawn(game, grown(first, level), level) for first in firsts]
    callings = {one.uid: calling_for(first) for one, first in zip(party, firsts, strict=True)}
    game.journey = replace(game.journey, route=route.id, party=party, callings=callings)
    meet_in_the_story(game, (Foe(who=ALPHA),))
    return game


def fight(game: Game, way: str) -> tuple[bool, int]:
    """Whether it was won, and how many of the party fell."""
    battle = game.encounter.battle
    if way == PLAIN:
        for rule in battle.conditions[:]:
            discard(rule)
    elif way == NO_SKILLS and (formation := formation_in(battle)):
        formation.ready_on = {
            f"{u} {s}": 2 * LONGEST for u in formation.callings for s in COOLDOWNS
        }
    while game.journey.encounter and battle.turn <= LONGEST:
        play_round(game)
    return battle.outcome is Outcome.WON, battle.ours.faints


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=2, help="for each route of each region")
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--regions", type=int, default=9)
    parser.add_argument("--starters", action="store_true")
    options = parser.parse_args()
    content = default_content()
    played: Counter[int] = Counter()
    wins: Counter[tuple[str, int]] = Counter()
    faints: Counter[str] = Counter()
    seed = options.seed
    for region in content.regions[: options.regions]:
        for route in (each for each in region.routes if each.alpha or each.legendaries):
            number = region.number_of(route)
            for _ in range(options.fights):
                seed += 1
                played[number] += 1
                for way in WAYS:
                    game = face_alpha(content, region, route, seed, is_mixed=not options.starters)
                    is_won, fallen = fight(game, way)
                    wins[way, number] += is_won
                    faints[way] += fallen
    total = played.total()
    percent = {way: 100 * sum(wins[way, number] for number in played) // total for way in WAYS}
    for way in WAYS:
        by_route = " ".join(f"{wins[way, number]}/{count}" for number, count in played.items())
        print(
            f"{way:18} {percent[way]:3}% won, {faints[way] / total:.1f} fell; by route {by_route}"
        )
    return percent[WHOLE] < max(LEAST_WINS, percent[PLAIN] + LEAST_LEAD)


if __name__ == "__main__":
    sys.exit(main())
