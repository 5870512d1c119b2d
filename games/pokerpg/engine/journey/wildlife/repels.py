"""The two repels: using one, wearing it out, and cancelling it."""

from collections.abc import Iterable

from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey.commands import CancelRepel
from games.pokerpg.engine.journey.events import UsedItem
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.questions import SpareWhichSpecies
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife import events
from games.pokerpg.engine.journey.wildlife.appearing import residents
from games.pokerpg.engine.journey.wildlife.repel import Repel
from games.pokerpg.engine.journey.wildlife.sightings import is_seen
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.narration.journey import wildlife as texts
from games.pokerpg.engine.pokemon import Pokemon

SELECTIVE, TOTAL = "selectiverepel", "totalrepel"
STEPS = {SELECTIVE: 30, TOTAL: 40}


class TotalRepel(Usable):
    is_for_all = True

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        return _refusal(now, target)

    def use(self, game: Game, target: Pokemon) -> None:
        _begin(game, TOTAL, spares=None)


class SelectiveRepel(Usable):
    asks_first = True
    is_for_all = True

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        return _refusal(now, target) or (None if sparable(now) else texts.NOBODY_TO_SPARE)

    def use(self, game: Game, target: Pokemon) -> None:
        game.journey.questions.append(SpareWhichSpecies())


def _refusal(now: Situation, target: Pokemon) -> str | None:
    if now.journey.encounter:
        return refusals.NOT_IN_BATTLE
    if target is not now.hero:
        return texts.REPEL_IS_FOR_YOU
    return texts.REPEL_IN_EFFECT if now.journey.repel else None


def sparable(now: Situation) -> list[str]:
    """Only those already faced, or the choice would give the others away."""
    return [species for species in residents(now) if is_seen(now.journey, species)]


def spare(game: Game, species: str) -> None:
    game.journey.use_up(SELECTIVE)
    game.emit(UsedItem(SELECTIVE, game.hero.uid))
    _begin(game, SELECTIVE, species)


def _begin(game: Game, item: str, spares: str | None) -> None:
    game.journey.repel = Repel(item=item, steps_left=STEPS[item], spares=spares)
    game.emit(events.RepelBegan(STEPS[item], spares))


def wear_repel(game: Game) -> None:
    if repel := game.journey.repel:
        repel.steps_left -= 1
        if not repel.steps_left:
            _end(game, was_cancelled=False)


def _end(game: Game, *, was_cancelled: bool) -> None:
    assert game.journey.repel
    game.emit(events.RepelEnded(game.journey.repel.item, was_cancelled))
    game.journey.repel = None


@rule(CancelRepel)
class CancellingRepel(Rule[CancelRepel]):
    def candidates(self, now: Situation) -> Iterable[CancelRepel]:
        return [CancelRepel()]

    def refusal(self, now: Situation, command: CancelRepel) -> str | None:
        return None if now.journey.repel else texts.NO_REPEL

    def perform(self, game: Game, command: CancelRepel) -> None:
        _end(game, was_cancelled=True)
