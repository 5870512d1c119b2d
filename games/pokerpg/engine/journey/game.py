"""A journey while one entry is being played on it."""

from collections.abc import Callable, Sequence
from typing import cast

from games.pokerpg.engine.battle.api import Action, Event, Intervene, Intervention, narrate
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.evolution import feats
from games.pokerpg.engine.journey.events import JourneyEvent
from games.pokerpg.engine.journey.questions import EvolveIntoWhat
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey, Stream
from games.pokerpg.engine.narration.journey import (  # noqa: F401 (each tells its events)
    friends,
    hunters,
    item_story,
)
from games.pokerpg.engine.narration.journey.story import tell
from games.pokerpg.engine.views.beats import Beat

LOG_LINES = 40


class Game(Situation):
    """Events are narrated as they happen, while names, levels and HP are those of that instant."""

    def __init__(self, journey: Journey, content: Content) -> None:
        super().__init__(journey, content)
        self.events: list[JourneyEvent | Event] = []
        self.beats: list[Beat] = []
        #: Set while the journey acts in the middle of a battle's turn.
        self.intervention: Intervention | None = None
        #: By uid, what the player has chosen for the round about to be played.
        self.picked: dict[int, Action] = {}

    def dice(self, stream: Stream) -> Dice:
        return self.journey.dice[stream]

    def emit(self, event: JourneyEvent) -> None:
        self.events.append(event)
        beats = list(tell(event, self))
        if self.intervention:
            self.intervention.emit(beats)
        else:
            self._show(beats)

    def emit_from_battle(self, events: Sequence[Event]) -> None:
        self.events.extend(events)
        battle = self.encounter.battle
        self.journey.questions += [EvolveIntoWhat(uid=uid) for uid in feats.watch(battle, events)]
        self._show(narrate(events, battle, battle.ours, lambda told: cast(list[Beat], told)))

    def as_action(self, act: Callable[[], None]) -> Intervene:
        """Spends a fighter's turn on `act`, whose events take their place among the turn's."""

        def run(intervention: Intervention) -> None:
            self.intervention = intervention
            act()
            self.intervention = None

        return Intervene(run)

    def _show(self, beats: list[Beat]) -> None:
        self.beats.extend(beats)
        log = self.journey.log
        log.extend(beat.line for beat in beats if beat.line)
        del log[:-LOG_LINES]
