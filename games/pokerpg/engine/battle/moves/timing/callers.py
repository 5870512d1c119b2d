"""Moves that use another move."""

from collections.abc import Callable
from functools import cache

from games.pokerpg.engine.battle.changes.conditions import add_volatile, discard
from games.pokerpg.engine.battle.hooks.amounts import X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Volatile
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Power, Shield
from games.pokerpg.engine.battle.moves.attacks.requirements import coming_attack
from games.pokerpg.engine.battle.moves.bouncing import bounce, can_bounce
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.using import call_move
from games.pokerpg.engine.dex.field import Terrain
from games.pokerpg.engine.dex.moves import MOVES

_NATURE_MOVES: dict[Terrain | None, str] = {
    None: "triattack",
    Terrain.ELECTRIC: "thunderbolt",
    Terrain.GRASSY: "energyball",
    Terrain.MISTY: "moonblast",
    Terrain.PSYCHIC: "psychic",
}


def calls(move_id: str) -> Callable[[Callable[[Hit], list[str]]], None]:
    """It uses one of the moves that the function offers, and fails if there is none."""

    def declare(options_for: Callable[[Hit], list[str]]) -> None:
        @move(move_id)
        class Caller(MoveRule):
            def modify_move(self, use: MoveUse) -> None:
                use.infiltrates = True

            def on_hit(self, hit: Hit) -> bool:
                if options := options_for(hit):
                    target = None if hit.is_on_self else hit.target
                    call_move(hit.user, hit.battle.luck.pick(options), hit.use, target)
                return bool(options)

    return declare


@cache
def _metronome_moves() -> list[str]:
    return [move_id for move_id, each in MOVES.items() if "metronome" in each.flags]


calls("metronome")(lambda hit: _metronome_moves())
calls("naturepower")(lambda hit: [_NATURE_MOVES[hit.battle.terrain]])


@calls("assist")
def _companions_moves(hit: Hit) -> list[str]:
    companions = (each for each in hit.user.side.fighters if each is not hit.user)
    known = (known.id for each in companions for known in each.moves)
    return [move_id for move_id in known if "noassist" not in MOVES[move_id].flags]


@calls("copycat")
def _latest_move(hit: Hit) -> list[str]:
    last = hit.battle.last_move
    return [last] if last and "failcopycat" not in MOVES[last].flags else []


@calls("mirrormove")
def _targets_last_move(hit: Hit) -> list[str]:
    last = hit.target.stint.last_move
    return [last] if last and "mirror" in MOVES[last].flags else []


@calls("mefirst")
def _targets_next_attack(hit: Hit) -> list[str]:
    coming = coming_attack(hit.target)
    if coming is None or not coming.is_attack or "failmefirst" in coming.flags:
        return []
    add_volatile(hit.user, Preempting, hit.use)
    return [coming.id]


@condition("mefirst")
class Preempting(Volatile):
    duration = 1

    @hook(order=Power.ME_FIRST)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        power.times(X1_5)


@condition("magiccoat")
class MagicCoat(Volatile):
    duration = 1

    @hook(order=Shield.BOUNCING_COAT)
    def blocks_hit(self, hit: Hit) -> bool:
        return self._bounces(hit.use)

    @hook(Hears.ALLIES)
    def blocks_side_move(self, use: MoveUse) -> bool:
        return use.user.side is not self.holder.side and self._bounces(use)

    def _bounces(self, use: MoveUse) -> bool:
        if not can_bounce(use, self.holder):
            return False
        self.announce("bounces", self.holder, detail=use.id)
        bounce(use, self.holder, self)
        return True


@condition("snatch")
class Snatching(Volatile):
    duration = 1

    @hook(Hears.ANYONE)
    def steals_move(self, use: MoveUse) -> bool:
        if "snatch" not in use.flags or isinstance(use.caller, Snatching):
            return False
        discard(self)
        self.announce("snatches", self.holder, use.user)
        call_move(self.holder, use.id, self)
        return True
