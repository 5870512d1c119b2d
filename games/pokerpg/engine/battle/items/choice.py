"""The Choice items: half as much again of one stat, and a single move."""

from games.pokerpg.engine.battle.hooks.amounts import X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import StatBoost
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import STRUGGLE, Move


class ChoiceItem(Item):
    chosen: str | None = None

    @property
    def is_heard(self) -> bool:
        return super().is_heard and "gigantamax" not in self.holder.volatiles

    def modify_move(self, use: MoveUse) -> None:
        is_own = use.caller is None or use.caller.id == "dancer"
        if is_own and not self._lock:
            self.chosen = use.id

    def on_end(self) -> None:
        self.chosen = None

    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        return self._lock not in (None, move.id)

    def prevents_move(self, use: MoveUse) -> bool:
        return use.id != STRUGGLE and self.forbids_move(self.holder, use.move)

    @property
    def _lock(self) -> str | None:
        """Forgetting the move lifts it."""
        return self.chosen if self.chosen and self.holder.known(self.chosen) else None


@item("choiceband")
class ChoiceBand(ChoiceItem):
    @hook(order=StatBoost.ITEM)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_physical:
            attack.times(X1_5)


@item("choicespecs")
class ChoiceSpecs(ChoiceItem):
    @hook(order=StatBoost.ITEM)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_special:
            attack.times(X1_5)


@item("choicescarf")
class ChoiceScarf(ChoiceItem):
    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        speed.times(X1_5)
