"""Laying, warming and hatching."""

import games.pokerpg.engine.narration.journey.eggs  # noqa: F401 (tells these events)
from games.pokerpg.engine import odds
from games.pokerpg.engine.births import perfect
from games.pokerpg.engine.breeding import conceive, couples
from games.pokerpg.engine.career.badges import Boon
from games.pokerpg.engine.journey.friends.housing import Home, free_home, take_in
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.nest.egg import NEST_SIZE, Egg, Newborn, steps_to_hatch
from games.pokerpg.engine.journey.nest.events import EggLaid, Hatched
from games.pokerpg.engine.journey.state import Journey, Stream
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.journey import Phase


def tend_nest(game: Game) -> None:
    """One exploration: a step for each egg, and a chance of a new one."""
    journey, dice = game.journey, game.dice(Stream.EGGS)
    for egg in journey.eggs:
        egg.steps_walked += 1
    has_room = len(journey.eggs) < NEST_SIZE
    if has_room and dice.chance(odds.EGG) and (pairs := couples(journey.hideout)):
        baby = conceive(journey.take_uid(), dice.pick(pairs), dice)
        if game.has_boon(Boon.PERFECT_WILDS):
            perfect(baby)
        lay(game, baby)


def lay(game: Game, baby: Pokemon) -> None:
    steps = steps_to_hatch(game.content.figures_of(baby.species))
    game.journey.eggs.append(Egg(baby=baby, laid_at=game.journey.moment.now, steps_needed=steps))
    game.emit(EggLaid())


def hatch_ready_eggs(game: Game) -> None:
    """A ready egg waits for a quiet moment, and for a place to be born."""
    journey = game.journey
    if journey.phase is not Phase.EXPLORING or journey.lent_to:
        return
    for egg in list(journey.eggs):
        if egg.steps_left(journey.moment.now) or not free_home(journey):
            continue
        baby = egg.baby
        journey.eggs.remove(egg)
        is_in_party = take_in(journey, baby) is Home.PARTY
        journey.newborns.append(Newborn(baby.species_id, baby.is_shiny, is_in_party))
        game.emit(Hatched(baby.uid, baby.species_id, baby.is_shiny))


def has_warmed(journey: Journey, now: int) -> bool:
    """Whether the clock has moved an egg on since the journey's last entry."""
    then = journey.moment.now
    has_moved = any(egg.steps_left(now) < egg.steps_left(then) for egg in journey.eggs)
    return has_moved and journey.result is None


def has_ready_egg(journey: Journey) -> bool:
    is_ready = any(egg.ready_at <= journey.moment.now for egg in journey.eggs)
    return is_ready and journey.result is None


def next_egg_at(journey: Journey) -> int | None:
    """When the clock alone next makes an egg ready."""
    times = [egg.ready_at for egg in journey.eggs if egg.ready_at > journey.moment.now]
    return min(times, default=None) if journey.result is None else None
