"""Abilities that change the holder's type, or its moves'."""

from games.pokerpg.engine.battle.changes.identity import set_types
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.dex.types import Type

_NOT_ITS_OWN_DOING = ("magicbounce", "magiccoat", "snatch")


@ability("protean", "libero")
class Protean(Ability):
    has_shifted: bool = False

    def before_hits(self, use: MoveUse) -> None:
        is_borrowed = use.caller is not None and use.caller.id in _NOT_ITS_OWN_DOING
        if self.has_shifted or is_borrowed or use.move.calls_move or "futuremove" in use.flags:
            return
        if use.type and self.holder.types != (use.type,) and set_types(self.holder, (use.type,)):
            self.has_shifted = True
            self.announce("shifts", self.holder, detail=use.type.value)


@ability("liquidvoice")
class LiquidVoice(Ability):
    @hook(order=When.LATE)
    def modify_type(self, use: MoveUse) -> None:
        if "sound" in use.flags:
            use.type = Type.WATER
