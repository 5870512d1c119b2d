"""Moves that change who acts next."""

from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.moves.hindrance.bans import last_known_move
from games.pokerpg.engine.battle.moves.support.partners import AtEitherSide
from games.pokerpg.engine.battle.moves.timing.bracing import Braced
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse, Precedence
from games.pokerpg.engine.dex.moves import MOVES

_CANNOT_BE_REPEATED = frozenset({"failinstruct", "charge", "recharge"})


def reorders(move_id: str, precedence: Precedence) -> None:
    @move(move_id)
    class Reorders(AtEitherSide):
        def on_hit(self, hit: Hit) -> bool:
            coming = hit.battle.queued_move(hit.target)
            if coming is None or not hit.battle.is_group:
                return False
            coming.precedence = precedence
            hit.use.announce("reorders", hit.target)
            return True


reorders("afteryou", Precedence.NEXT)
reorders("quash", Precedence.POSTPONED)


@move("instruct")
class Instruct(AtEitherSide):
    def on_hit(self, hit: Hit) -> bool:
        pupil, battle = hit.target, hit.battle
        known = last_known_move(pupil)
        if not known or pupil.volatile(Braced) or MOVES[known.id].flags & _CANNOT_BE_REPEATED:
            return False
        aimed_at = pupil.stint.last_target
        again = MoveUse(pupil, known.id, None if aimed_at is None else battle.fighter(aimed_at))
        again.precedence = Precedence.NEXT
        battle.queue.insert(0, again)
        hit.use.announce("instructs", hit.user, pupil)
        return True
