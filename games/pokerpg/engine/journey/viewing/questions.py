"""The view of the question that a journey waits on."""

from games.pokerpg.engine.battle.api import move_view
from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.evolution.paths import path_into
from games.pokerpg.engine.items import training
from games.pokerpg.engine.journey.commands import Answer
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.questions import (
    CrossToWhichRegion,
    EvolveIntoWhat,
    ForgetWhichMove,
    GoOnAfterVictory,
    HuntWhichSpecies,
    LearnWhichMove,
    SpareWhichSpecies,
    TakeWhichAbility,
)
from games.pokerpg.engine.journey.rules.answering import DECLINE, open_question
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing.onward import crossing_question, victory_question
from games.pokerpg.engine.journey.viewing.sheet import look_of
from games.pokerpg.engine.journey.viewing.wildlife import species_question
from games.pokerpg.engine.narration.journey import item_words, labels
from games.pokerpg.engine.narration.names import ability_tag
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.journey import Choice, QuestionView
from games.pokerpg.engine.views.offers import Offer


def question_view(now: Situation) -> QuestionView:
    match question := open_question(now):
        case ForgetWhichMove():
            return _forget(now, question)
        case EvolveIntoWhat():
            return _evolve(now, question)
        case LearnWhichMove():
            return _lesson(now, question)
        case TakeWhichAbility():
            return _ability(now, question)
        case GoOnAfterVictory():
            return victory_question(now)
        case CrossToWhichRegion():
            return crossing_question(now)
        case HuntWhichSpecies() | SpareWhichSpecies():
            return species_question(now, question)


def _answer(now: Situation, choice: str) -> Offer:
    return offer(now, Answer(choice=choice))


def _forget(now: Situation, question: ForgetWhichMove) -> QuestionView:
    pokemon = now.journey.member(question.uid)
    new_move = move_view(fresh_move(question.new_move))
    title, text = labels.forget_question(pokemon.name, new_move.name)
    choices = [
        Choice(label=labels.forget(move.name), move=move, offer=_answer(now, move.id))
        for move in map(move_view, pokemon.moves)
    ]
    keep = Choice(label=labels.KEEP_MOVES, offer=_answer(now, DECLINE))
    choices.append(_cancel(now) if question.item else keep)
    look = look_of(pokemon)
    return QuestionView(title=title, text=text, look=look, move=new_move, choices=choices)


def _evolve(now: Situation, question: EvolveIntoWhat) -> QuestionView:
    pokemon = now.journey.member(question.uid)
    title, text = labels.evolve_question(pokemon.name)
    choices = [
        Choice(
            label=labels.evolve_into(SPECIES[species].name),
            detail=item_words.spends(
                [now.item(item).name for item in path_into(pokemon.species_id, species).items]
            ),
            look=Look(species, pokemon.is_shiny),
            offer=_answer(now, species),
        )
        for species in question.options
    ]
    wait = Choice(label=labels.NOT_YET, detail=labels.NOT_YET_DETAIL, offer=_answer(now, DECLINE))
    return QuestionView(
        title=title,
        text=text,
        look=look_of(pokemon),
        choices=[*choices, _cancel(now) if question.item else wait],
    )


def _lesson(now: Situation, question: LearnWhichMove) -> QuestionView:
    pokemon = now.journey.member(question.uid)
    title, text = item_words.move_question(now.item(question.item).name, pokemon.name)
    moves = [move_view(fresh_move(move)) for move in training.lessons(question.item, pokemon)]
    choices = [
        Choice(label=item_words.learn(move.name), move=move, offer=_answer(now, move.id))
        for move in moves
    ]
    return QuestionView(
        title=title, text=text, look=look_of(pokemon), choices=[*choices, _cancel(now)]
    )


def _ability(now: Situation, question: TakeWhichAbility) -> QuestionView:
    pokemon = now.journey.member(question.uid)
    capsule, current = now.item(training.ABILITY_CAPSULE), ability_tag(pokemon.ability)
    title, text = item_words.ability_question(capsule.name, pokemon.name, current.label)
    choices = [
        Choice(
            label=item_words.ability(tag.label, is_hidden=tag.id == pokemon.species.hidden_ability),
            detail=tag.description,
            offer=_answer(now, tag.id),
        )
        for tag in map(ability_tag, training.other_abilities(pokemon))
    ]
    return QuestionView(
        title=title, text=text, look=look_of(pokemon), choices=[*choices, _cancel(now)]
    )


def _cancel(now: Situation) -> Choice:
    return Choice(
        label=item_words.CANCEL, detail=item_words.NOTHING_IS_SPENT, offer=_answer(now, DECLINE)
    )
