"""How much one strike deals."""

from functools import cache

from games.pokerpg.engine.battle.hooks.amounts import X0_5, X0_25, X0_75, X1, X1_5, Amount, scale
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.luck import CRITICAL_ODDS
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.moves import Staged
from games.pokerpg.engine.dex.types import CHART, Type
from games.pokerpg.engine.pokemon import Status

_DOUBLINGS_BY_HALVES = {1: -1, 4: 1}


@cache
def chart_doublings(attack: Type, defending: Type) -> int:
    """An immunity counts as neutral here: it is dealt with before any damage."""
    return _DOUBLINGS_BY_HALVES.get(CHART[attack].get(defending, 2), 0)


@cache
def types_immune_to(attack: Type) -> frozenset[Type]:
    return frozenset(defending for defending, halves in CHART[attack].items() if not halves)


def is_type_immune(hit: Hit) -> bool:
    use, target, hooks = hit.use, hit.target, hit.battle.hooks
    if use.ignores_immunity or use.type is None:
        return False
    if use.type is Type.GROUND:
        return not target.is_grounded
    if types_immune_to(use.type).isdisjoint(target.types):
        return False
    return not hooks.ask(Effect.loses_type_immunity, target, hit.user, hit)


def effectiveness(hit: Hit) -> int:
    """Works out `hit.effectiveness`."""
    use, target, hooks = hit.use, hit.target, hit.battle.hooks
    total = 0
    for defending in target.types:
        doublings = chart_doublings(use.type, defending) if use.type else 0
        doublings = use.rule.modify_matchup(hit, defending, doublings)
        for modify in hooks.each(Effect.modify_matchup, target, hit.user):
            doublings = modify(hit, defending, doublings)
        total += doublings
    hit.effectiveness = total
    hooks.tell(Effect.modify_effectiveness, target, hit.user, hit)
    return hit.effectiveness


def counted_stage(hit: Hit, owner: Fighter, stat: Staged) -> int:
    stage = owner.stages[stat]
    other = hit.target if owner is hit.user else hit.user
    if stage and hit.battle.hooks.ask(Effect.ignores_stage, owner, other, hit, owner, stat):
        return 0
    return stage


def base_damage(level: int, power: int, attack: int, defense: int) -> int:
    return (2 * level // 5 + 2) * power * attack // max(1, defense) // 50 + 2


def damage_of(hit: Hit) -> int | None:
    """None for a strike that is not meant to deal any."""
    use, user, target, hooks = hit.use, hit.user, hit.target, hit.battle.hooks
    fixed = use.rule.fixed_damage(hit)
    if fixed is not None:
        hit.is_exact = True
        return fixed
    power = use.rule.power(hit)
    if not power:
        return None
    hit.is_critical = _is_critical(hit)
    damage = base_damage(user.level, _modified_power(hit, power), _attack(hit), _defense(hit))
    if use.is_spread:
        damage = scale(damage, X0_75)
    elif use.has_weak_echo and use.strike > 1:
        damage = scale(damage, X0_25)
    damage = hooks.modified(Effect.modify_base_damage, user, target, hit, damage)
    if hit.is_critical:
        damage = damage * 3 // 2
    damage = damage * hit.battle.luck.damage_roll() // 100
    if use.type:
        stab = X1_5 if use.has_sure_stab or use.type in user.types else X1
        damage = scale(damage, hooks.modified(Effect.modify_stab, user, target, hit, stab))
    doublings = effectiveness(hit)
    damage = damage << doublings if doublings >= 0 else damage >> -doublings
    if user.pokemon.status is Status.BURN and use.is_physical and not use.ignores_burn:
        damage = scale(damage, X0_5)
    return hooks.modified(Effect.modify_damage, user, target, hit, damage) or 1


def _is_critical(hit: Hit) -> bool:
    move, battle = hit.use.move, hit.battle
    if not move.is_always_critical:
        stage = battle.hooks.modified(
            Effect.modify_critical_stage, hit.user, hit.target, hit, move.critical_stage
        )
        if not battle.luck.is_critical(CRITICAL_ODDS[min(stage, len(CRITICAL_ODDS) - 1)]):
            return False
    return not battle.hooks.ask(Effect.blocks_critical, hit.target, hit.user, hit)


def _modified_power(hit: Hit, base: int) -> int:
    power = Amount(base)
    hit.battle.hooks.tell(Effect.modify_power, hit.user, hit.target, hit, power)
    hit.use.rule.modify_power(hit, power)
    hit.battle.hooks.tell(Effect.limit_power, hit.user, hit.target, hit, power)
    return power.settle() or 1


def _attack(hit: Hit) -> int:
    use, stat = hit.use, hit.use.attack_stat
    owner = hit.target if use.move.uses_target_attack else hit.user
    stage = owner.stages[stat]
    hooks = hit.battle.hooks
    # Even borrowed stages count as the user's own to whatever ignores them.
    if (hit.is_critical and stage < 0) or (
        stage and hooks.ask(Effect.ignores_stage, hit.user, hit.target, hit, hit.user, stat)
    ):
        stage = 0
    return hooks.modified(Effect.modify_attack, hit.user, hit.target, hit, owner.stat(stat, stage))


def _defense(hit: Hit) -> int:
    target, stat = hit.target, hit.use.defense_stat
    stage = counted_stage(hit, target, stat)
    if hit.use.move.ignores_defense_stages or (hit.is_critical and stage > 0):
        stage = 0
    defense = target.stat(stat, stage)
    return hit.battle.hooks.modified(Effect.modify_defense, target, hit.user, hit, defense)
