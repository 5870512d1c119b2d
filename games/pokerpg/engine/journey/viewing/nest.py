"""The view of the nest."""

from games.pokerpg.engine.breeding import couples, obstacle
from games.pokerpg.engine.journey.commands import GreetNewborn
from games.pokerpg.engine.journey.friends.housing import free_home
from games.pokerpg.engine.journey.modes import Fainting
from games.pokerpg.engine.journey.nest.egg import NEST_SIZE, Egg
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import eggs as words
from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.nest import EggView, NestView, Reveal


def nest_view(now: Situation) -> NestView:
    eggs = [_egg(now, egg) for egg in now.journey.eggs]
    return NestView(status=_status(now), eggs=eggs, capacity=NEST_SIZE, reveal=_reveal(now))


def _status(now: Situation) -> str:
    hideout = now.journey.hideout
    if pairs := couples(hideout):
        return words.couple_line(pairs, is_full=len(now.journey.eggs) >= NEST_SIZE)
    return words.ONE_MORE if len(hideout) == 1 else words.OBSTACLES[obstacle(hideout)]


def _egg(now: Situation, egg: Egg) -> EggView:
    left = egg.steps_left(now.journey.moment.now)
    ready = words.READY_WHILE_BUSY if free_home(now.journey) else words.READY_WITH_NO_ROOM
    progress = Meter(egg.steps_needed - left, egg.steps_needed)
    text = words.time_left(left, is_story=now.mode.is_story) if left else ready
    return EggView(progress=progress, text=text)


def _reveal(now: Situation) -> Reveal | None:
    greet = offer(now, GreetNewborn())
    if greet.refusal:
        return None
    newborn = now.journey.newborns[0]
    title, text = words.reveal(newborn, is_fainting_final=now.mode.fainting is Fainting.FINAL)
    return Reveal(title=title, text=text, look=Look(newborn.species, newborn.is_shiny), greet=greet)
