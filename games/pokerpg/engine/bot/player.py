"""The bot's decision in each phase of a journey."""

from collections.abc import Iterable
from itertools import chain

from games.pokerpg.engine import moveset
from games.pokerpg.engine.bot import outfitting, shopping, tactics
from games.pokerpg.engine.bot.itinerary import Itinerary
from games.pokerpg.engine.bot.saga import combat
from games.pokerpg.engine.bot.saga.wayfarer import Wayfarer
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.commands import (
    Answer,
    Command,
    Discard,
    EndJourney,
    GreetNewborn,
    LeaveShop,
    PinItem,
    Sell,
    SwapMoves,
    Unequip,
)
from games.pokerpg.engine.journey.offers import legal_commands, refusal_of
from games.pokerpg.engine.journey.questions import EvolveIntoWhat, ForgetWhichMove, LearnWhichMove
from games.pokerpg.engine.journey.rules.answering import DECLINE, open_question
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind, Journey
from games.pokerpg.engine.views.journey import Phase

#: These never move a journey on, so they are no fallback and do not hide a stuck one.
NO_WAY_ON = (EndJourney, Sell, Discard, PinItem, SwapMoves, Unequip)


class StuckError(Exception):
    """A journey that has not ended offers no way to go on."""


class Bot:
    """Each policy lists what it would like, best first; the first legal wish is played."""

    def __init__(self, seed: int, wayfarer: Wayfarer | None = None) -> None:
        #: In the Saga, it takes the itinerary's place.
        self.wayfarer = wayfarer
        self._dice = Dice.seeded(seed, "bot")
        self._itinerary = Itinerary()

    def choose(self, journey: Journey, content: Content) -> Command:
        now = Situation(journey, content)
        if self.wayfarer:
            self.wayfarer.observe(now)
        for wish in self._wishes(now):
            if refusal_of(now, wish) is None:
                return wish
        if journey.saga and journey.phase is Phase.EXPLORING:
            raise StuckError(f"nothing left to try in {journey.saga.position}")
        legal = [c for c in legal_commands(journey, content) if not isinstance(c, NO_WAY_ON)]
        if not legal:
            raise StuckError(f"nothing to do while {journey.phase}")
        return self._dice.pick(legal)

    def _wishes(self, now: Situation) -> Iterable[Command]:
        greeting = [GreetNewborn()] if now.journey.newborns else []
        match now.journey.phase:
            case Phase.BATTLE if now.journey.saga:
                return combat.wishes(now)
            case Phase.BATTLE:
                is_final = now.encounter.kind is EncounterKind.LEGENDARIES
                if is_final and self._itinerary.wants_a_new_plan:
                    return tactics.last_stand(now)
                return tactics.wishes(now)
            case Phase.SHOPPING:
                asked = self.wayfarer.purchases(now) if self.wayfarer else ()
                return chain(asked, shopping.purchases(now), [LeaveShop()])
            case Phase.TALKING if self.wayfarer:
                return [self.wayfarer.answer(now)]
            case Phase.QUESTION:
                return [_answer(now)]
            case _:
                return chain(greeting, (self.wayfarer or self._itinerary).wishes(now))


def _answer(now: Situation) -> Answer:
    match open_question(now):
        case ForgetWhichMove(uid=uid, new_move=move):
            return Answer(choice=moveset.move_to_forget(now.journey.member(uid), move) or DECLINE)
        case EvolveIntoWhat(options=options):
            return Answer(choice=options[0])
        case LearnWhichMove(uid=uid, item=item):
            return Answer(choice=outfitting.best_lesson(item, now.journey.member(uid)) or DECLINE)
        case _:
            return Answer(choice=DECLINE)
