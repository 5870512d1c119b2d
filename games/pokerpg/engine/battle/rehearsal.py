"""Tries a move out on the real rules and puts everything back, for forecasts and the AI."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.changes.health import knock_out
from games.pokerpg.engine.battle.changes.identity import take_shape
from games.pokerpg.engine.battle.events import Event
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.luck import HIGHEST_ROLL, LOWEST_ROLL, FixedLuck
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.snapshot import Snapshot
from games.pokerpg.engine.battle.turn.loop import update_priority
from games.pokerpg.engine.battle.turn.reaching import accuracy_of
from games.pokerpg.engine.battle.turn.targeting import targets_of
from games.pokerpg.engine.battle.turn.using import hit_targets, prepare
from games.pokerpg.engine.dex.moves import STRUGGLE, SelfDestruct


@dataclass(frozen=True, slots=True)
class Rehearsal:
    """How a move would go if it hit, with no critical."""

    use: MoveUse
    works: bool
    #: In percent, against its main target.
    accuracy: int
    events: list[Event]

    def hit_on(self, target: Fighter) -> Hit | None:
        return next((hit for hit in self.use.hits if hit.target is target), None)


class _MostStrikes(FixedLuck):
    def strikes(self, fewest: int, most: int) -> int:
        return most


class _UsualStrikes(FixedLuck):
    def strikes(self, fewest: int, most: int) -> int:
        return (fewest + most) // 2


WORST_LUCK = FixedLuck(LOWEST_ROLL)
USUAL_LUCK = _UsualStrikes((LOWEST_ROLL + HIGHEST_ROLL) // 2)
BEST_LUCK = _MostStrikes(HIGHEST_ROLL)


def rehearse(
    user: Fighter, move_id: str, target: Fighter | None, luck: FixedLuck = USUAL_LUCK
) -> Rehearsal:
    with Snapshot(user.battle):
        return try_out(user, move_id, target, luck)


def try_out(
    user: Fighter, move_id: str, target: Fighter | None, luck: FixedLuck = USUAL_LUCK
) -> Rehearsal:
    """Call inside a `Snapshot`. A move that charges is tried as it is released."""
    battle = user.battle
    use = MoveUse(user, move_id, target)
    if not user.is_standing:
        return Rehearsal(use, False, 0, [])
    battle.luck, battle.events = luck, []
    # Foes are taken to be about to attack, which is what Protect or Sucker Punch counts on.
    foes = user.foes
    battle.queue = [MoveUse(foe, STRUGGLE, user) for foe in foes]
    for foe in foes:
        _take_at_face_value(foe)
    user.stint.turns += 1
    user.stint.actions += 1
    battle.hooks.tell(Effect.on_move_chosen, user, target, use)
    update_priority(use)
    prepare(use)
    targets = targets_of(use)
    accuracy = accuracy_of(Hit(use, targets[0])) if targets else None
    works = not _is_stopped(use) and _goes_off(use, targets)
    battle.active_move = None
    return Rehearsal(use, works, 100 if accuracy is None else min(accuracy, 100), battle.events[:])


def _is_stopped(use: MoveUse) -> bool:
    if "charge" not in use.flags and use.rule.stops_move(use):
        return True
    return use.battle.hooks.veto(Effect.stops_move, use.user, use.target, use)


def _goes_off(use: MoveUse, targets: list[Fighter]) -> bool:
    if use.move.self_destruct is SelfDestruct.ALWAYS:
        knock_out(use.user, use)
    return hit_targets(use, targets)


def _take_at_face_value(foe: Fighter) -> None:
    """A disguise fools forecasts and the AI as it fools the eye."""
    if disguise := foe.disguise:
        take_shape(foe, disguise.id)
