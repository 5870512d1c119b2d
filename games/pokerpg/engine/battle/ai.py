"""Chooses the action of a Pokémon that nobody commands."""

from enum import IntEnum

from games.pokerpg.engine.battle.appraisal import BruteForce, Strategy, Tactics, pace_of
from games.pokerpg.engine.battle.events import Noted, StatusChanged
from games.pokerpg.engine.battle.rehearsal import BEST_LUCK, rehearse
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.turn.actions import UseMove
from games.pokerpg.engine.battle.turn.choices import move_options
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.pokemon import Status


class Tier(IntEnum):
    """How often, in percent, it picks its best move rather than any."""

    WILD = 50
    HUNTER = 75
    BOSS = 90


_APPRAISALS = {Tier.WILD: BruteForce, Tier.HUNTER: Tactics, Tier.BOSS: Strategy}


def choose_action(
    battle: Battle, uid: int, tier: Tier, dice: Dice, against: int | None = None
) -> UseMove:
    """`against` is the foe to aim at, where that is not left to it."""
    fighter = battle.fighter(uid)
    actions = _candidates(fighter, dice, weighs_targets=tier is not Tier.WILD, against=against)
    is_careless = dice.below(100) >= tier
    if len(actions) == 1 or (is_careless and tier is not Tier.BOSS):
        return dice.pick(actions)
    appraisal = _APPRAISALS[tier](fighter)
    appraised = [(action, appraisal.worth_of(action)) for action in actions]
    worths = {action: worth for action, worth in appraised if worth is not None}
    if not worths:
        return dice.pick(actions)
    useful = [action for action, worth in worths.items() if worth > 0]
    if is_careless and useful:
        return dice.pick(useful)
    best = max(worths.values())
    return dice.pick([action for action, worth in worths.items() if worth == best])


def expected_damage(battle: Battle, uid: int, move_id: str, target: int | None = None) -> int:
    """The HP that a move can be expected to take from foes in a turn, misses counted."""
    user = battle.fighter(uid)
    tried = rehearse(user, move_id, None if target is None else battle.fighter(target))
    dealt = sum(hit.total_damage for hit in tried.use.hits if hit.target.side is not user.side)
    return pace_of(tried, dealt)


def worths_of_moves(fighter: Fighter, dice: Dice) -> dict[UseMove, int]:
    """Each way to move that can work, as a hunter would weigh it."""
    appraisal = Tactics(fighter)
    actions = _candidates(fighter, dice, weighs_targets=True)
    worths = {action: appraisal.worth_of(action) for action in actions}
    return {action: worth for action, worth in worths.items() if worth is not None}


def worst_harm(user: Fighter, action: UseMove) -> dict[int, int]:
    """By uid, the most that a move may take from others: every strike in, and each a critical.

    Whatever could go on hurting afterwards, such as poison or a seed, counts as all their HP.
    """
    battle = user.battle
    target = None if action.target is None else battle.fighter(action.target)
    tried = rehearse(user, action.move_id, target, BEST_LUCK)
    harm = {hit.target.uid: 3 * hit.total_damage // 2 for hit in tried.use.hits}
    for event in tried.events:
        match event:
            case StatusChanged(uid=uid, after=Status.BURN | Status.POISON | Status.TOXIC):
                harm[uid] = battle.fighter(uid).hp
            case Noted(line="start", uid=int(uid)):
                harm[uid] = battle.fighter(uid).hp
    return harm


def _candidates(
    fighter: Fighter, dice: Dice, *, weighs_targets: bool, against: int | None = None
) -> list[UseMove]:
    actions = []
    for option in move_options(fighter):
        if option.obstacle:
            continue
        targets = [each for each in option.targets if each.uid == against] or option.targets
        if targets and not weighs_targets:
            targets = [dice.pick(targets)]
        actions += [UseMove(option.move.id, each.uid) for each in targets] or [
            UseMove(option.move.id)
        ]
    return actions
