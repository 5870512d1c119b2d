"""The views of the ways to go on after beating the legendaries."""

from games.pokerpg.engine.journey.commands import Answer
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.questions import GoOnAfterVictory
from games.pokerpg.engine.journey.rules.answering import ANOTHER_MAP, DECLINE, SANCTUARY, choices
from games.pokerpg.engine.journey.rules.crossing import regions_ahead
from games.pokerpg.engine.journey.score import crossing_factor
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing.creation import emblem_of
from games.pokerpg.engine.journey.viewing.sheet import look_of
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.views.journey import Choice, QuestionView


def victory_question(now: Situation) -> QuestionView:
    title, text = labels.victory_question(now.region.name)
    words = {
        SANCTUARY: (labels.GO_TO_SANCTUARY, labels.GO_TO_SANCTUARY_DETAIL),
        ANOTHER_MAP: (labels.CROSS, _terms(now)),
        DECLINE: (labels.END_IN_VICTORY, labels.END_IN_VICTORY_DETAIL),
    }
    ways = [
        Choice(label=words[way][0], detail=words[way][1], offer=offer(now, Answer(choice=way)))
        for way in choices(now, GoOnAfterVictory())
    ]
    return QuestionView(title=title, text=text, look=look_of(now.hero), choices=ways)


def crossing_question(now: Situation) -> QuestionView:
    regions = [
        Choice(label=each.name, look=emblem_of(each), offer=offer(now, Answer(choice=each.id)))
        for each in regions_ahead(now)
    ]
    stay = Choice(label=labels.stay_in(now.region.name), offer=offer(now, Answer(choice=DECLINE)))
    return QuestionView(title=labels.CROSS_QUESTION, text=_terms(now), choices=[*regions, stay])


def _terms(now: Situation) -> str:
    return labels.crossing_terms(now.hero.level, crossing_factor(now.journey.tally.crossings + 1))
