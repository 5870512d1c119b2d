"""The fights that a player picks: a route's Alpha, and the legendaries."""

from collections.abc import Iterable

from games.pokerpg.engine.births import ALPHA_MIGHT, perfect
from games.pokerpg.engine.content import Guardian
from games.pokerpg.engine.journey.battles.encounters import meet, spawn
from games.pokerpg.engine.journey.commands import ChallengeAlpha, ChallengeLegendaries
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.rule import Rule, rule
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.narration.journey import refusals


@rule(ChallengeAlpha)
class ChallengingAlpha(Rule[ChallengeAlpha]):
    def candidates(self, now: Situation) -> Iterable[ChallengeAlpha]:
        return [ChallengeAlpha()]

    def refusal(self, now: Situation, command: ChallengeAlpha) -> str | None:
        if not now.route.alpha:
            return refusals.NO_ALPHA_HERE
        # The first win is always on offer, as the chain of missions waits for it.
        is_rematch = now.route.id in now.journey.alphas_beaten
        return refusals.NO_REMATCH if is_rematch and now.is_exhausted(now.route) else None

    def perform(self, game: Game, command: ChallengeAlpha) -> None:
        assert game.route.alpha
        _face(game, EncounterKind.ALPHA, (game.route.alpha,))


@rule(ChallengeLegendaries)
class ChallengingLegendaries(Rule[ChallengeLegendaries]):
    def candidates(self, now: Situation) -> Iterable[ChallengeLegendaries]:
        return [ChallengeLegendaries()]

    def refusal(self, now: Situation, command: ChallengeLegendaries) -> str | None:
        if not now.route.legendaries:
            return refusals.NO_LEGENDARIES_HERE
        return refusals.LEGENDARIES_BEATEN if now.has_won_region else None

    def perform(self, game: Game, command: ChallengeLegendaries) -> None:
        _face(game, EncounterKind.LEGENDARIES, game.route.legendaries)


def _face(game: Game, kind: EncounterKind, guardians: tuple[Guardian, ...]) -> None:
    """All have perfect IVs, and the last in line has an Alpha's might."""
    foes = [spawn(game, guardian.species, guardian.level) for guardian in guardians]
    for foe in foes[:-1]:
        perfect(foe)
    perfect(foes[-1], ALPHA_MIGHT)
    meet(game, kind, foes)
