"""Sending a status move back at its user."""

from games.pokerpg.engine.battle.hooks.effect import Cause
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.battle.turn.using import call_move

_MIRRORS = ("magicbounce", "magiccoat")


def can_bounce(use: MoveUse, holder: Fighter) -> bool:
    if "reflectable" not in use.flags or use.user is holder or holder.is_hidden:
        return False
    return not was_bounced(use)


def bounce(use: MoveUse, holder: Fighter, cause: Cause) -> None:
    call_move(holder, use.id, cause, use.user)


def was_bounced(use: MoveUse) -> bool:
    return use.caller is not None and use.caller.id in _MIRRORS
