"""Abilities that sense danger or get away from it."""

from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.dex.moves import MOVES, Category, Move
from games.pokerpg.engine.dex.types import effectiveness


@ability("runaway")
class RunAway(Ability):
    def always_escapes(self, fighter: Fighter) -> bool:
        return True


@ability("anticipation")
class Anticipation(Ability):
    def on_start(self) -> None:
        if any(self._fears(MOVES[known.id]) for foe in self.holder.foes for known in foe.moves):
            self.announce("shudders", self.holder)

    def _fears(self, move: Move) -> bool:
        if move.category is Category.STATUS:
            return False
        return move.is_one_hit_knockout or effectiveness(move.type, self.holder.types) > 1
