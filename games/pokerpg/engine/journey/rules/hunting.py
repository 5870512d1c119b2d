"""Shiny hunting: making one species the only wild of a fully revealed route."""

from collections.abc import Iterable

from games.pokerpg.engine.journey.commands import ChooseQuarry, StopHunt
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.questions import HuntWhichSpecies
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife.appearing import quarry, residents
from games.pokerpg.engine.journey.wildlife.events import HuntChanged
from games.pokerpg.engine.journey.wildlife.sightings import DEFEATS_TO_REVEAL, is_revealed
from games.pokerpg.engine.narration.journey import wildlife as texts


@rule(ChooseQuarry)
class ChoosingQuarry(Rule[ChooseQuarry]):
    def candidates(self, now: Situation) -> Iterable[ChooseQuarry]:
        return [ChooseQuarry()]

    def refusal(self, now: Situation, command: ChooseQuarry) -> str | None:
        if not now.journey.hunts_shiny:
            return texts.NOT_A_HUNT
        hidden = sum(not is_revealed(now.journey, species) for species in residents(now))
        return texts.still_hidden(hidden, DEFEATS_TO_REVEAL) if hidden else None

    def perform(self, game: Game, command: ChooseQuarry) -> None:
        game.journey.questions.append(HuntWhichSpecies())


def hunt(game: Game, species: str) -> None:
    game.journey.quarries[game.journey.route] = species
    game.emit(HuntChanged(species))


@rule(StopHunt)
class StoppingHunt(Rule[StopHunt]):
    def candidates(self, now: Situation) -> Iterable[StopHunt]:
        return [StopHunt()]

    def refusal(self, now: Situation, command: StopHunt) -> str | None:
        return None if quarry(now) else texts.NO_HUNT_HERE

    def perform(self, game: Game, command: StopHunt) -> None:
        del game.journey.quarries[game.journey.route]
        game.emit(HuntChanged(None))
