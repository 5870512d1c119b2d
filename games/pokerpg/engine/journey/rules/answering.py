"""Answering the question that a journey waits on."""

from collections.abc import Iterable

from games.pokerpg.engine.content import RouteKind
from games.pokerpg.engine.evolution.paths import ready_evolutions
from games.pokerpg.engine.items import events as item_events
from games.pokerpg.engine.items import training
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles.fainting import end
from games.pokerpg.engine.journey.commands import Answer
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.evolving import (
    become,
    candidate,
    offer_evolution,
    review_offers,
)
from games.pokerpg.engine.journey.growing.learning import learn
from games.pokerpg.engine.journey.questions import (
    CrossToWhichRegion,
    EvolveIntoWhat,
    ForgetWhichMove,
    GoOnAfterVictory,
    HuntWhichSpecies,
    LearnWhichMove,
    Question,
    SpareWhichSpecies,
    TakeWhichAbility,
)
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.rules.crossing import cross, crossing_refusal, regions_ahead
from games.pokerpg.engine.journey.rules.exploring import travel
from games.pokerpg.engine.journey.rules.hunting import hunt
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife.appearing import residents
from games.pokerpg.engine.journey.wildlife.repels import sparable, spare
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.pokemon import MAX_MOVES, Pokemon
from games.pokerpg.engine.views.journey import Phase, Result

DECLINE = "decline"
SANCTUARY = "sanctuary"
ANOTHER_MAP = "another_map"


def open_question(now: Situation) -> Question:
    """Growing up comes before the question that may end the journey."""
    return min(now.journey.questions, key=lambda question: isinstance(question, GoOnAfterVictory))


def choices(now: Situation, question: Question) -> list[str]:
    match question:
        case ForgetWhichMove(uid=uid):
            return [*(move.id for move in now.journey.member(uid).moves), DECLINE]
        case EvolveIntoWhat(options=options):
            return [*options, DECLINE]
        case LearnWhichMove(uid=uid, item=item):
            return [*training.lessons(item, now.journey.member(uid)), DECLINE]
        case TakeWhichAbility(uid=uid):
            return [*training.other_abilities(now.journey.member(uid)), DECLINE]
        case GoOnAfterVictory():
            return [SANCTUARY, *([] if crossing_refusal(now) else [ANOTHER_MAP]), DECLINE]
        case CrossToWhichRegion():
            return [*(region.id for region in regions_ahead(now)), DECLINE]
        case HuntWhichSpecies():
            return [*residents(now), DECLINE]
        case SpareWhichSpecies():
            return [*sparable(now), DECLINE]


@rule(Answer)
class Answering(Rule[Answer]):
    phases = (Phase.QUESTION,)

    def candidates(self, now: Situation) -> Iterable[Answer]:
        return [Answer(choice=choice) for choice in choices(now, open_question(now))]

    def refusal(self, now: Situation, command: Answer) -> str | None:
        return None if command.choice in choices(now, open_question(now)) else refusals.NOT_A_CHOICE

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
            case LearnWhichMove() | TakeWhichAbility() if command.choice == DECLINE:
                pass
            case LearnWhichMove():
                _take_lesson(game, question, command.choice)
            case TakeWhichAbility(uid=uid):
                _spend(game, training.ABILITY_CAPSULE, uid)
                game.journey.member(uid).ability = command.choice
                game.emit(item_events.ChangedAbility(uid, command.choice))
            case GoOnAfterVictory() if command.choice == DECLINE:
                end(game, Result.WON)
            case GoOnAfterVictory() if command.choice == ANOTHER_MAP:
                game.journey.questions.append(CrossToWhichRegion())
            case GoOnAfterVictory():
                routes = game.region.routes
                travel(game, next(r.id for r in routes if r.kind is RouteKind.SANCTUARY))
            case CrossToWhichRegion() if command.choice != DECLINE:
                cross(game, command.choice)
            case HuntWhichSpecies() if command.choice != DECLINE:
                hunt(game, command.choice)
            case SpareWhichSpecies() if command.choice != DECLINE:
                spare(game, command.choice)
        review_offers(game)


def _forget(game: Game, question: ForgetWhichMove, choice: str) -> None:
    if choice == DECLINE:
        game.emit(events.DeclinedMove(question.uid, question.new_move))
        return
    _learn(game, game.journey.member(question.uid), question.new_move, question.item, choice)


def _take_lesson(game: Game, question: LearnWhichMove, move: str) -> None:
    pokemon = game.journey.member(question.uid)
    if len(pokemon.moves) < MAX_MOVES:
        _learn(game, pokemon, move, question.item)
    else:
        forget = ForgetWhichMove(uid=pokemon.uid, new_move=move, item=question.item)
        game.journey.questions.insert(0, forget)


def _learn(
    game: Game, pokemon: Pokemon, move: str, item: str | None, forgetting: str | None = None
) -> None:
    """The new move may be the one that an evolution was waiting for."""
    if item:
        _spend(game, item, pokemon.uid)
        game.journey.tally.discs_used += item == training.TECHNICAL_DISC
    was_ready = ready_evolutions(candidate(game, pokemon))
    learn(game, pokemon, move, forgetting)
    if ready_evolutions(candidate(game, pokemon)) != was_ready:
        offer_evolution(game, pokemon)


def _spend(game: Game, item: str, uid: int) -> None:
    game.journey.use_up(item)
    game.emit(events.UsedItem(item, uid))
