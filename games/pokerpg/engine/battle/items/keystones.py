"""The items that open the way to a gimmick. Nothing takes them from their holder."""

from games.pokerpg.engine.battle.changes.identity import change_form
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Cause, Item
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.battle.state.pending import Faint

MEGA_STONE = "megastone"
Z_CRYSTAL = "zcrystal"
BATTLE_BOND = "battlebond"
_BONDED_FORM = "greninjaash"


@item(MEGA_STONE, Z_CRYSTAL)
class Keystone(Item):
    def keeps_item(self, fighter: Fighter, cause: Cause) -> bool:
        return True


@item(BATTLE_BOND)
class BattleBond(Keystone):
    def after_knockout(self, faint: Faint, count: int) -> None:
        holder = self.holder
        is_plain_greninja = holder.species_id == "greninja" and not holder.is_transformed
        is_ready = is_plain_greninja and holder.is_standing and self.id not in holder.spent
        if is_ready and faint.is_from_foe and isinstance(faint.cause, MoveUse):
            holder.spent.append(self.id)
            self.announce("bonds", holder)
            change_form(holder, _BONDED_FORM, lasts=True)
