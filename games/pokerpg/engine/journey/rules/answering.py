"""Answering the question that a journey waits on."""

from collections.abc import Iterable

from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.content import RouteKind
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.commands import Answer
from games.pokerpg.engine.journey.fainting import end
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing import become
from games.pokerpg.engine.journey.questions import (
    EvolveIntoWhat,
    ForgetWhichMove,
    GoOnAfterVictory,
    Question,
)
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.rules.exploring import travel
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.views.journey import Phase, Result

DECLINE = "decline"
SANCTUARY = "sanctuary"


def open_question(now: Situation) -> Question:
    """Growing up comes before the question that may end the journey."""
    return min(now.journey.questions, key=lambda question: isinstance(question, GoOnAfterVictory))


def choices(now: Situation, question: Question) -> list[str]:
    match question:
        case ForgetWhichMove(uid=uid):
            return [*(move.id for move in now.journey.member(uid).moves), DECLINE]
        case EvolveIntoWhat(options=options):
            return [*options, DECLINE]
        case GoOnAfterVictory():
            return [SANCTUARY, DECLINE]


@rule(Answer)
class Answering(Rule[Answer]):
    phases = (Phase.QUESTION,)

    def candidates(self, now: Situation) -> Iterable[Answer]:
        return [Answer(choice=choice) for choice in choices(now, open_question(now))]

    def refusal(self, now: Situation, command: Answer) -> str | None:
        return None if command in self.candidates(now) else refusals.NOT_A_CHOICE

    def perform(self, game: Game, command: Answer) -> None:
        question = open_question(game)
        game.journey.questions.remove(question)
        match question:
            case ForgetWhichMove():
                _forget(game, question, command.choice)
            case EvolveIntoWhat(uid=uid) if command.choice == DECLINE:
                game.emit(events.DeclinedEvolution(uid))
            case EvolveIntoWhat(uid=uid):
                become(game, game.journey.member(uid), command.choice)
            case GoOnAfterVictory() if command.choice == DECLINE:
                end(game, Result.WON)
            case GoOnAfterVictory():
                routes = game.region.routes
                travel(game, next(r.id for r in routes if r.kind is RouteKind.SANCTUARY))


def _forget(game: Game, question: ForgetWhichMove, choice: str) -> None:
    if choice == DECLINE:
        game.emit(events.DeclinedMove(question.uid, question.new_move))
        return
    moves = game.journey.member(question.uid).moves
    moves[[move.id for move in moves].index(choice)] = fresh_move(question.new_move)
    game.emit(events.LearnedMove(question.uid, question.new_move, forgotten=choice))
