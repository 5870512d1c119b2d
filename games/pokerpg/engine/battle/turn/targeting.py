"""Whom a move is aimed at, and whom it ends up going for."""

from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.hooks.registry import rule_of
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.dex.moves import Move, Target

AT_CHOSEN_FOE = frozenset({Target.ONE, Target.ONE_AT_ANY_RANGE, Target.FOE})
AT_ONE_OTHER = AT_CHOSEN_FOE | {Target.RANDOM_FOE, Target.LAST_ATTACKER}
AT_AREA = frozenset({Target.FIELD, Target.OWN_SIDE, Target.OWN_TEAM, Target.FOE_SIDE})
_FROM_USER = frozenset(
    {Target.USER, Target.USER_AND_ALLIES, Target.OWN_SIDE, Target.OWN_TEAM, Target.FIELD}
)
_AT_EVERY_FOE = frozenset({Target.ALL_FOES, Target.ALL_OTHERS, Target.FOE_SIDE})


def choosable_targets(user: Fighter, move: Move) -> list[Fighter]:
    """Empty where the move leaves no choice."""
    rule = rule_of(move.id)
    aim = rule.aim or move.target
    usual: list[Fighter] = []
    if aim in AT_CHOSEN_FOE:
        usual = user.foes
    elif aim is Target.ALLY:
        usual = user.allies
    elif aim is Target.USER_OR_ALLY:
        usual = user.side.standing
    return rule.choosable_targets(user, usual)


def settle_target(use: MoveUse) -> None:
    """Keep the chosen target, or whoever took its place; failing both, find another."""
    user, chosen, aim = use.user, use.target, use.aim
    if aim in _FROM_USER:
        use.target = user
        return
    if chosen and not chosen.is_standing:
        is_lost_ally = chosen.side is user.side and aim is not Target.USER_OR_ALLY
        chosen = chosen.side.occupant(chosen.slot)
        if chosen is None and is_lost_ally:
            use.target = None
            return
    if aim is Target.USER_OR_ALLY:
        use.target = chosen or user
    elif chosen and chosen is not user and aim is not Target.RANDOM_FOE:
        use.target = chosen
    elif options := user.allies if aim is Target.ALLY else user.foes:
        use.target = options[0] if aim in _AT_EVERY_FOE else use.battle.luck.pick(options)
    else:
        use.target = None


def targets_of(use: MoveUse) -> list[Fighter]:
    return use.rule.choose_targets(use, _usual_targets(use))


def _usual_targets(use: MoveUse) -> list[Fighter]:
    user, aim = use.user, use.aim
    if aim is Target.ALL_FOES:
        return user.foes
    if aim is Target.ALL_OTHERS:
        return user.allies + user.foes
    if aim is Target.USER_AND_ALLIES:
        return user.side.standing
    if use.target and use.battle.is_group and aim not in AT_AREA and not use.tracks_target:
        for redirect in use.battle.hooks.each(Effect.redirect, user, None):
            if magnet := redirect(use):
                use.target = magnet
                break
    return [use.target] if use.target else []
