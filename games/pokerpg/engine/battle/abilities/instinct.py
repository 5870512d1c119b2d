"""Abilities that sense danger, get away from it or keep others from getting away."""

from collections.abc import Callable

from games.pokerpg.engine.battle.changes.health import restore_hp
from games.pokerpg.engine.battle.changes.presence import drive_out, step_out, trapper_of
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Survival, When
from games.pokerpg.engine.battle.state.battle import Role
from games.pokerpg.engine.battle.state.fighter import Exit, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.dex.moves import MOVES, Category, Move
from games.pokerpg.engine.dex.types import Type, effectiveness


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


@ability("forewarn")
class Forewarn(Ability):
    def on_start(self) -> None:
        known = [(foe, MOVES[each.id]) for foe in self.holder.foes for each in foe.moves]
        if worst := max((_threat(move) for _, move in known), default=0):
            foe, move = self.battle.luck.pick([each for each in known if _threat(each[1]) == worst])
            self.announce("foresees", self.holder, foe, move.id)


def _threat(move: Move) -> int:
    if move.is_one_hit_knockout:
        return 150
    if move.id in ("counter", "metalburst", "mirrorcoat"):
        return 120
    return 0 if move.category is Category.STATUS else move.power or 80


@ability("suctioncups")
class SuctionCups(Ability):
    def holds_ground(self, fighter: Fighter) -> bool:
        return True


def corners(ability_id: str, is_caught: Callable[[Fighter], bool]) -> None:
    @ability(ability_id)
    class Corners(Ability):
        @hook(Hears.FOES)
        def traps(self, fighter: Fighter) -> bool:
            return is_caught(fighter)

        def on_update(self) -> None:
            for foe in self.holder.foes:
                if foe.leaving is Exit.STEPS_OUT and trapper_of(foe) is self:
                    foe.leaving = None
                    self.announce("traps", foe)


corners("shadowtag", lambda foe: not foe.has_ability("shadowtag"))
corners("arenatrap", lambda foe: foe.is_grounded)
corners("magnetpull", lambda foe: Type.STEEL in foe.types)


@ability("wimpout", "emergencyexit")
class Bolts(Ability):
    was_above_half: bool = False

    def always_escapes(self, fighter: Fighter) -> bool:
        return fighter.is_down_to(2)

    @hook(order=Survival.TALLY)
    def modify_harm(self, harm: HpChange) -> None:
        self.was_above_half |= not self.holder.is_down_to(2)

    @hook(order=When.LAST)
    def after_move_taken(self, hit: Hit) -> None:
        self.end_of_turn()

    def end_of_turn(self) -> None:
        holder, side = self.holder, self.holder.side
        has_crossed, self.was_above_half = self.was_above_half and holder.is_down_to(2), False
        is_player = side.role is Role.PLAYER and holder.is_lead
        if not has_crossed or is_player or holder.leaving or trapper_of(holder):
            return
        if drive_out(holder, self) if side.role is Role.WILD else step_out(holder):
            self.announce("bolts", holder)


class Rests(Ability):
    """It acts on leaving the field, and after a victory."""

    def on_victory(self, fighter: Fighter) -> None:
        self.on_exit(fighter)


@ability("regenerator")
class Regenerator(Rests):
    def on_exit(self, fighter: Fighter) -> None:
        restore_hp(fighter, fighter.share(3), self)


@ability("naturalcure")
class NaturalCure(Rests):
    def on_exit(self, fighter: Fighter) -> None:
        cure(fighter, self)
