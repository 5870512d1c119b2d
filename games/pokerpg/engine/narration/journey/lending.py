"""Tells what a room does to a journey."""

from games.pokerpg.engine.journey.lending import events
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.journey.wording import money
from games.pokerpg.engine.views.beats import Tone


@tell.register
def _came_to(event: events.CameTo, now: Situation) -> Beats:
    yield say(f"{now.journey.member(event.uid).name} voltou a si com 1 de HP.", Tone.BAD)


@tell.register
def _helped_beat_guardian(event: events.HelpedBeatGuardian, now: Situation) -> Beats:
    yield say(f"A sua parte no prêmio do chefe: {money(event.money)}!", Tone.GREAT)


@tell.register
def _swapped(event: events.Swapped, now: Situation) -> Beats:
    text = f"{event.given} foi com {event.partner}, e {event.received} chegou no lugar."
    yield say(text, Tone.GREAT)
