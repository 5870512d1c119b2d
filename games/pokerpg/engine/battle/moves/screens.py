"""Moves that shelter a whole side."""

from games.pokerpg.engine.battle.hooks.amounts import X0_5, X0_67, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import SideCondition
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.moves import Category


def screen(condition_id: str, against: Category) -> None:
    @condition(condition_id)
    class Screen(SideCondition):
        duration = 5

        def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
            use = hit.use
            if use.category is against and not (hit.is_critical or use.infiltrates):
                damage.times(X0_67 if self.battle.is_group else X0_5)


screen("reflect", Category.PHYSICAL)
screen("lightscreen", Category.SPECIAL)
