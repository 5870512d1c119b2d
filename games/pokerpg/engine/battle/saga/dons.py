"""What the party's dons do in a battle."""

from games.pokerpg.engine.battle.hooks.amounts import X1, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import FieldCondition
from games.pokerpg.engine.battle.saga.guard import Ruin
from games.pokerpg.engine.battle.state.move_use import Hit


@condition("dons")
class Dons(FieldCondition):
    """Each factor is the product of all the dons owned."""

    damage: int = X1
    against_ruin: int = X1
    damage_taken: int = X1

    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        if hit.target.side is self.battle.ours:
            damage.times(self.damage_taken)
        elif hit.user.side is self.battle.ours:
            damage.times(self.damage)
            if hit.target.volatile(Ruin):
                damage.times(self.against_ruin)
