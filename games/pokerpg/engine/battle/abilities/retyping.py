"""Abilities that change the holder's type, or its moves'."""

from games.pokerpg.engine.battle.changes.identity import set_types
from games.pokerpg.engine.battle.hooks.amounts import X1_2, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Power, When
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.field import Terrain
from games.pokerpg.engine.dex.types import Type

_NOT_ITS_OWN_DOING = ("magicbounce", "magiccoat", "snatch")
_SELF_TYPING_MOVES = (
    "hiddenpower", "judgment", "multiattack", "naturalgift", "revelationdance", "struggle",
    "technoblast", "terrainpulse", "weatherball",
)  # fmt: skip
_TERRAIN_TYPES = {
    Terrain.ELECTRIC: Type.ELECTRIC,
    Terrain.GRASSY: Type.GRASS,
    Terrain.MISTY: Type.FAIRY,
    Terrain.PSYCHIC: Type.PSYCHIC,
}


def converts(ability_id: str, into: Type) -> None:
    """Normal moves turn `into` a type; where that type is Normal, all moves do."""

    @ability(ability_id)
    class Converts(Ability):
        @hook(order=When.EARLY if into is Type.NORMAL else When.LATE)
        def modify_type(self, use: MoveUse) -> None:
            is_tera_blast = use.id == "terablast" and self.holder.tera_type
            if (
                Type.NORMAL in (into, use.type)
                and use.id not in _SELF_TYPING_MOVES
                and not is_tera_blast
            ):
                use.type = into
                use.marks += (self.id,)

        @hook(order=Power.FIFTH_MORE)
        def modify_power(self, hit: Hit, power: Amount) -> None:
            if self.id in hit.use.marks:
                power.times(X1_2)


converts("aerilate", Type.FLYING)
converts("galvanize", Type.ELECTRIC)
converts("pixilate", Type.FAIRY)
converts("refrigerate", Type.ICE)
converts("normalize", Type.NORMAL)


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


@ability("colorchange")
class ColorChange(Ability):
    def after_move_taken(self, hit: Hit) -> None:
        holder, struck_by = self.holder, hit.use.type
        is_new = holder.is_standing and hit.use.is_attack and struck_by not in holder.types
        if struck_by and is_new and set_types(holder, (struck_by,)):
            self.announce("shifts", holder, detail=struck_by.value)


@ability("mimicry")
class Mimicry(Ability):
    @hook(order=When.LATE)
    def on_start(self) -> None:
        self.after_terrain_change()

    def after_terrain_change(self) -> None:
        holder, terrain = self.holder, self.battle.terrain
        types = (_TERRAIN_TYPES[terrain],) if terrain else holder.pokemon.species.types
        if types != holder.types and set_types(holder, types):
            self.announce("shifts" if terrain else "reverts", holder, detail=types[0].value)
