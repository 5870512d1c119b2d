"""Moves that silence an ability."""

from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit


@move("gastroacid")
class GastroAcid(MoveRule):
    def fails_on(self, hit: Hit) -> bool:
        return "cantsuppress" in hit.target.ability.flags


@condition("gastroacid")
class Suppressed(Volatile):
    def start(self, cause: Cause) -> None:
        self.holder.ability.on_end()

    def suppresses_ability(self, fighter: Fighter) -> bool:
        return fighter is self.holder
