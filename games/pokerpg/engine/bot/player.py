"""The bot's decision in each phase of a journey."""

from itertools import chain

from games.pokerpg.engine import moveset
from games.pokerpg.engine.bot import friends, shopping, tactics
from games.pokerpg.engine.bot.itinerary import Itinerary
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.commands import (
    Answer,
    Command,
    EndJourney,
    GreetNewborn,
    LeaveShop,
)
from games.pokerpg.engine.journey.offers import legal_commands
from games.pokerpg.engine.journey.questions import EvolveIntoWhat, ForgetWhichMove
from games.pokerpg.engine.journey.rules.answering import DECLINE, open_question
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.views.journey import Phase


class StuckError(Exception):
    """A journey that has not ended offers no way to go on."""


class Bot:
    """Each policy lists what it would like, best first; the first legal wish is played."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice.seeded(seed, "bot")
        self._itinerary = Itinerary()

    def choose(self, journey: Journey, content: Content) -> Command:
        legal = [c for c in legal_commands(journey, content) if not isinstance(c, EndJourney)]
        if not legal:
            raise StuckError(f"nothing to do while {journey.phase}")
        if GreetNewborn() in legal:
            return GreetNewborn()
        now = Situation(journey, content)
        match journey.phase:
            case Phase.BATTLE:
                wishes = tactics.wishes(now, legal)
            case Phase.SHOPPING:
                wishes = iter([*shopping.purchases(now), LeaveShop()])
            case Phase.QUESTION:
                wishes = iter([_answer(now)])
            case _:
                wishes = chain(friends.between_battles(now), self._itinerary.wishes(now))
        return next((wish for wish in wishes if wish in legal), None) or self._dice.pick(legal)


def _answer(now: Situation) -> Answer:
    match open_question(now):
        case ForgetWhichMove(uid=uid, new_move=move):
            return Answer(choice=moveset.move_to_forget(now.journey.member(uid), move) or DECLINE)
        case EvolveIntoWhat(options=options):
            return Answer(choice=options[0])
        case _:
            return Answer(choice=DECLINE)
