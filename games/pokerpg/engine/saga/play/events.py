"""What can happen in the Saga's world, and how each thing is told."""

from dataclasses import dataclass

from games.pokerpg.engine.journey.events import JourneyEvent
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey.story import Beats, say, tell
from games.pokerpg.engine.narration.saga import notice
from games.pokerpg.engine.saga.story.effects import Effect
from games.pokerpg.engine.views.beats import Beat, Tone


@dataclass(frozen=True, slots=True)
class StoryMoved(JourneyEvent):
    effect: Effect


@dataclass(frozen=True, slots=True)
class EnteredMap(JourneyEvent):
    map: str


@tell.register
def _story_moved(event: StoryMoved, now: Situation) -> Beats:
    yield Beat(notice(event.effect, now.content.story, now.content.item_by_id))


@tell.register
def _entered_map(event: EnteredMap, now: Situation) -> Beats:
    where = now.content.story.maps[event.map]
    yield say(where.name, Tone.HEADING)
    if where.text:
        yield say(where.text, Tone.SCENERY)
