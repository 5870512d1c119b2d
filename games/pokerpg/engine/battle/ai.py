"""Chooses an enemy's action, by rehearsing each move that it could use."""

from enum import IntEnum

from games.pokerpg.engine.battle.events import (
    Damaged,
    Event,
    Healed,
    Kind,
    Noted,
    StageChanged,
    StatusChanged,
)
from games.pokerpg.engine.battle.rehearsal import rehearse
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.turn.actions import UseMove
from games.pokerpg.engine.battle.turn.choices import move_options
from games.pokerpg.engine.dice import Dice

# Worths are in percent of a Pokémon's HP.
_KNOCKOUT = 60
_STATUS = 28
_STAGE = 9
_CONDITION = 16
_CANNOT_WORK = -1000


class Tier(IntEnum):
    """How often, in percent, it picks its best move rather than any."""

    WILD = 50
    HUNTER = 75
    BOSS = 90


def choose_action(battle: Battle, uid: int, tier: Tier, dice: Dice) -> UseMove:
    fighter = battle.fighter(uid)
    actions = [
        UseMove(option.move.id, dice.pick(option.targets).uid if option.targets else None)
        for option in move_options(fighter)
        if not option.obstacle
    ]
    is_careless = dice.below(100) >= tier
    if len(actions) == 1 or (is_careless and tier is not Tier.BOSS):
        return dice.pick(actions)
    worths = {action: worth_of(fighter, action) for action in actions}
    if is_careless:
        return dice.pick([each for each in actions if worths[each] > _CANNOT_WORK] or actions)
    return max(actions, key=worths.__getitem__)


def expected_damage(battle: Battle, uid: int, move_id: str, target: int | None = None) -> int:
    """The HP that a move can be expected to take from foes in a turn, misses counted."""
    user = battle.fighter(uid)
    tried = rehearse(user, move_id, None if target is None else battle.fighter(target))
    dealt = sum(hit.total_damage for hit in tried.use.hits if hit.target.side is not user.side)
    return dealt * tried.accuracy // (100 * _turns_taken(tried.use.flags))


def worth_of(user: Fighter, action: UseMove) -> int:
    target = None if action.target is None else user.battle.fighter(action.target)
    tried = rehearse(user, action.move_id, target)
    if not tried.works:
        return _CANNOT_WORK
    worth = sum(_worth_of_event(user, event) for event in tried.events)
    if tried.use.move.self_destruct:
        worth -= _KNOCKOUT + 100 * user.hp // user.max_hp
    return worth * tried.accuracy // (100 * _turns_taken(tried.use.flags))


def _turns_taken(flags: frozenset[str]) -> int:
    return 2 if "charge" in flags or "recharge" in flags else 1


def _worth_of_event(user: Fighter, event: Event) -> int:
    match event:
        case Damaged(uid=uid):
            gain = -100 * event.amount // event.max_hp - (0 if event.hp else _KNOCKOUT)
        case Healed(uid=uid):
            gain = 70 * event.amount // event.max_hp
        case StatusChanged(uid=uid):
            gain = -_STATUS if event.after else _STATUS
        case StageChanged(uid=uid):
            # Each further stage the same way is worth less.
            gain = _STAGE * event.change * 2 // (1 + max(1, abs(event.stage)))
        case Noted(line="start"):
            is_fleeting = event.credit.kind is Kind.VOLATILE and event.uid == user.uid
            return _CONDITION // 4 if is_fleeting else _CONDITION
        case _:
            return 0
    return gain if user.battle.fighter(uid).side is user.side else -gain
