"""One side of a trade: an ally leaves, and another takes its place and may evolve."""

from copy import deepcopy
from dataclasses import replace

from games.pokerpg.engine.career.counters import Deed, Measure
from games.pokerpg.engine.evolution.paths import LINKING_CORD, ready_evolutions
from games.pokerpg.engine.evolution.requirements import EVERSTONE
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import become, candidate
from games.pokerpg.engine.journey.lending.changes import Swap
from games.pokerpg.engine.journey.lending.events import Swapped
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.pokemon import Pokemon


def tradable(journey: Journey) -> list[Pokemon]:
    return [*journey.allies, *journey.hideout]


def trade_evolution(now: Situation, arriving: Pokemon, leaving: Pokemon) -> str | None:
    """A real trade does a Linking Cord's job, and the two traded count as company."""
    if arriving.item == EVERSTONE:
        return None
    subject = candidate(now, arriving)
    subject = replace(
        subject, bag={**subject.bag, LINKING_CORD: 1}, companions=[*subject.companions, leaving]
    )
    return next(iter(ready_evolutions(subject, LINKING_CORD)), None)


def swap(game: Game, change: Swap) -> None:
    journey = game.journey
    given = next(each for each in tradable(journey) if each.uid == change.given)
    newcomer = replace(deepcopy(change.received), uid=journey.take_uid())
    newcomer.restore()
    game.emit(Swapped(given.name, newcomer.name, change.partner))
    game.events.append(Deed(Measure.SEEN, newcomer.species.base))
    if newcomer.is_shiny:
        game.events.append(Deed(Measure.OWNED_SHINY, newcomer.species.base))
    if into := trade_evolution(game, newcomer, given):
        # Evolving is told of the party, wherever the newcomer is to live.
        journey.party.append(newcomer)
        become(game, newcomer, into, spared=LINKING_CORD)
        journey.party.pop()
    home = journey.party if given in journey.party else journey.hideout
    home[home.index(given)] = newcomer
    journey.orders.pop(given.uid, None)
