"""The orbs that give their own holder a status."""

from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.pokemon import Status

_STATUSES = {"flameorb": Status.BURN, "toxicorb": Status.TOXIC}


@item(*_STATUSES)
class StatusOrb(Item):
    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        inflict(self.holder, _STATUSES[self.id], self)
