"""Z-Moves: one attack a battle, made far stronger."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile
from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.gimmicks.empowered import Empowering, as_it_would_be_typed, blow
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import GameRule
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.dex.empowered import BLOW_NAMES, POWERS
from games.pokerpg.engine.dex.moves import Move

Z_MOVE = GameRule(Gimmick.Z_MOVE.value)


def z_move_of(user: Fighter, move_id: str) -> Move | None:
    """None for a status move, and for Struggle."""
    if move_id not in POWERS:
        return None
    probe = as_it_would_be_typed(user, move_id)
    return blow(probe, BLOW_NAMES[probe.type or probe.move.type].z, POWERS[move_id].z)


def gather_z_power(fighter: Fighter) -> None:
    """The attack that it uses in this turn, or in the one about to start, is a Z-Move."""
    power = add_volatile(fighter, ZPower, Z_MOVE)
    if power and (use := fighter.battle.queued_move(fighter)):
        power.on_move_chosen(use)


@condition("zpower")
class ZPower(Empowering):
    duration = 1

    @hook(order=When.FIRST)
    def on_move_chosen(self, use: MoveUse) -> None:
        if z_move := z_move_of(self.holder, use.id):
            use.empower(z_move, MoveRule())

    @hook(order=When.FIRST)
    def modify_move(self, use: MoveUse) -> None:
        if use.is_empowered:
            self.announce("unleashes", self.holder)
