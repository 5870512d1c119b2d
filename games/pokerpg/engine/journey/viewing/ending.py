"""The view of a finished journey, with its score row by row."""

from games.pokerpg.engine.journey.score import POINTS, score_of
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration import career, saga
from games.pokerpg.engine.narration.journey import hunters, labels
from games.pokerpg.engine.narration.journey.wording import decimal, listed, number
from games.pokerpg.engine.views.journey import EndingView, Result, ScoreRow


def ending_view(now: Situation, result: Result) -> EndingView:
    score, hero = score_of(now.journey), now.hero
    rows = [
        ScoreRow(
            label=labels.MERITS[merit],
            working=f"{number(count)} × {decimal(POINTS[merit])}",
            effect=f"+{decimal(count * POINTS[merit], places=1)}",
        )
        for merit, count in score.counts.items()
        if count
    ]
    mode = labels.mode_multiplier(now.journey.mode)
    rows.append(ScoreRow(label=mode, working="", effect=f"×{decimal(score.mode_factor)}"))
    if crossings := now.journey.tally.crossings:
        effect = f"×{decimal(score.crossing_factor)}"
        rows.append(ScoreRow(label=labels.CROSSINGS, working=number(crossings), effect=effect))
    if now.journey.forgoes_perks:
        effect = f"×{decimal(score.perks_factor)}"
        rows.append(ScoreRow(label=career.WITHOUT_PERKS, working="", effect=effect))
    # A player who went on into another map won elsewhere.
    won = [
        each.name for each in now.content.regions if each.generation in now.journey.generations_won
    ]
    lands = listed(won or [now.region.name])
    text = labels.ending_text(result, hero.name, hero.level, lands, now.place_name)
    if now.journey.saga and (ending := now.content.story.endings.get(now.journey.saga.ending)):
        text = saga.ending_text(hero.name, ending.name)
    if captor := now.journey.captor:
        text = hunters.ending_text(hero.name, hero.level, captor)
    return EndingView(
        result=result,
        title=labels.ENDING_TITLES[result],
        text=text,
        score=score.total,
        rows=rows,
    )
