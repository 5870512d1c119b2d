"""Items that make a Pokémon stronger: for a battle, or for good."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.state.fighter import MAX_STAGE
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.levels import level_up, settle_growth
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.pokemon import MAX_LEVEL, Pokemon

X_ITEM_STAGES = 2


@dataclass(frozen=True, slots=True)
class XItem(Usable):
    stat: Stat

    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        fighter = now.fighter(target)
        if fighter is None:
            return refusals.ONLY_IN_BATTLE
        can_rise = fighter.is_standing and fighter.stages[self.stat] < MAX_STAGE
        return None if can_rise else refusals.WOULD_DO_NOTHING

    def use(self, game: Game, target: Pokemon) -> None:
        assert game.intervention
        game.intervention.boost(target.uid, self.stat, X_ITEM_STAGES)


class RareCandy(Usable):
    def refusal(self, now: Situation, target: Pokemon) -> str | None:
        if now.journey.encounter:
            return refusals.NOT_IN_BATTLE
        if target.is_fainted:
            return refusals.NOT_FOR_THE_FAINTED
        return refusals.WOULD_DO_NOTHING if target.level == MAX_LEVEL else None

    def use(self, game: Game, target: Pokemon) -> None:
        target.xp = 0
        level_up(game, target)
        settle_growth(game, target, since_level=target.level - 1)
