"""Measures a route by fighting on it: a lone starter, rested, with no item and no flight."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.api import Outcome
from games.pokerpg.engine.births import new_pokemon
from games.pokerpg.engine.bot.run import origin_for
from games.pokerpg.engine.bot.sizing_up import size_up
from games.pokerpg.engine.content import Content, Region, Route
from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.journey.battles.herds import meet_wilds
from games.pokerpg.engine.journey.commands import ChallengeAlpha, ChallengeLegendaries, Watch
from games.pokerpg.engine.journey.entries import Entry
from games.pokerpg.engine.journey.events import GainedXp, LeftBattle
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.journey.rule import RULES
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.journey.wildlife.appearing import draw_wild
from games.pokerpg.engine.pokemon import MAX_LEVEL

#: A fight that lasts longer counts as not won.
TURN_LIMIT = 50
LEVELS_TRIED = 7
#: How far past the route's strongest foe the levels go.
LEVELS_BEYOND = 12


@dataclass(frozen=True, slots=True)
class Bout:
    is_won: bool
    turns: int
    xp: int


def levels_to_try(*routes: Route) -> list[int]:
    """Evenly spread, from the earliest arrival to well past the strongest foe."""
    guardians = [each for route in routes for each in (route.alpha, *route.legendaries) if each]
    strongest = max(*(route.max_level for route in routes), *(g.level for g in guardians), 1)
    low = min(route.min_level for route in routes)
    high = min(MAX_LEVEL, strongest + LEVELS_BEYOND)
    return sorted({low + (high - low) * n // (LEVELS_TRIED - 1) for n in range(LEVELS_TRIED)})


def has_boss(route: Route) -> bool:
    return bool(route.alpha or route.legendaries)


def fight(
    content: Content, region: Region, route: Route, *, level: int, seed: int, is_boss: bool
) -> Bout:
    """The seed picks the starter and rolls every die."""
    journey = begin(origin_for(Mode.ROGUELIKE, region, seed), content).journey
    game = Game(journey, content)
    species = _grown(journey.hero.species, level)
    hero = new_pokemon(journey.hero.uid, species, level, game.dice(Stream.BIRTHS))
    hero.is_shiny = False
    journey.party, journey.route = [hero], route.id
    if is_boss:
        challenge = ChallengeLegendaries() if route.legendaries else ChallengeAlpha()
        RULES[type(challenge)].perform(game, challenge)
    else:
        meet_wilds(game, lambda: draw_wild(game))

    events, turns = game.events, 0
    while journey.encounter and turns < TURN_LIMIT:
        odds = size_up(game, journey.encounter.battle.fighter(hero.uid))
        entry = Entry(odds.best if odds else Watch(), journey.moment, None)
        events += play_in_place(journey, entry, content).events
        turns += 1
    return Bout(
        is_won=LeftBattle(Outcome.WON) in events,
        turns=turns,
        xp=sum(event.amount for event in events if isinstance(event, GainedXp)),
    )


def _grown(species: Species, level: int) -> Species:
    for evolution in species.evolutions:
        if evolution.level and evolution.level <= level and not evolution.region:
            return _grown(SPECIES[evolution.into], level)
    return species
