"""What a move does to the targets that it reaches, strike by strike."""

from games.pokerpg.engine.battle.changes.conditions import (
    add_field_condition,
    add_side_condition,
    add_volatile,
    set_terrain,
    set_weather,
)
from games.pokerpg.engine.battle.changes.health import heal, knock_out, strike, take_recoil
from games.pokerpg.engine.battle.changes.presence import settle_faints
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.events import StrikesCounted
from games.pokerpg.engine.battle.hooks.amounts import rounded_share
from games.pokerpg.engine.battle.hooks.effect import Effect
from games.pokerpg.engine.battle.state.fighter import Attack, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.damage import damage_of
from games.pokerpg.engine.battle.turn.reaching import rolls_a_hit
from games.pokerpg.engine.dex.moves import Payload, SelfDestruct
from games.pokerpg.engine.pokemon import Status


def land(use: MoveUse, hits: list[Hit]) -> bool:
    """Says whether any strike did anything."""
    battle, user = use.battle, use.user
    for hit in hits:
        if use.move.breaks_protection:
            battle.hooks.tell(Effect.on_protection_broken, hit.target, user, hit)
        use.rule.before_strikes(hit)
    count = _strike_repeatedly(use, hits)
    if not count:
        return False
    if use.strikes[1] > 1:
        battle.events.append(StrikesCounted(count))
    settle_faints(battle, may_end=not user.hp)
    take_recoil(use, use.total_damage)
    use.rule.after_strikes(use)
    felt = [hit for hit in hits if not hit.has_failed and not hit.is_intercepted]
    for hit in felt:
        _record(hit, 1 if use.splits_strikes and len(hits) > 1 else count)
    battle.hooks.tell_everyone(Effect.on_update)
    if not use.skips_aftermath:
        for hit in felt:
            battle.hooks.tell(Effect.after_move_taken, hit.target, user, hit)
    return True


def land_on_area(hit: Hit) -> bool:
    """A move aimed at a side or at the field has one effect, however many stand there."""
    hit.use.strike = 1
    if hit.use.rule.fails_on(hit) or not _main_effect(hit):
        return False
    _affect_user(hit.use)
    return True


def deliver(payload: Payload, recipient: Fighter, use: MoveUse) -> bool:
    """Says whether any of it took."""
    battle, side = use.battle, recipient.side
    results: list[object] = []
    if payload.stages:
        results.append(boost(recipient, payload.stages, use))
    if payload.heal:
        results.append(heal(recipient, rounded_share(recipient.max_hp, payload.heal), use))
    if payload.status:
        results.append(inflict(recipient, payload.status, use))
    if payload.volatile:
        results.append(add_volatile(recipient, payload.volatile, use))
    if payload.side_condition:
        results.append(add_side_condition(side, payload.side_condition, use))
    if payload.slot_condition:
        results.append(add_side_condition(side, payload.slot_condition, use, recipient.slot))
    if payload.weather:
        results.append(set_weather(battle, payload.weather, use))
    if payload.terrain:
        results.append(set_terrain(battle, payload.terrain, use))
    if payload.field_condition:
        results.append(add_field_condition(battle, payload.field_condition, use))
    return any(results)


def _strike_repeatedly(use: MoveUse, hits: list[Hit]) -> int:
    battle, user = use.battle, use.user
    fewest, most = use.strikes
    planned = most if fewest == most else battle.luck.strikes(fewest, most)
    was_asleep = user.status is Status.SLEEP
    for done in range(planned):
        if done and (
            (user.status is Status.SLEEP and not was_asleep)
            or (not user.hp and len(hits) == 1)
            or not any(hit.target.hp for hit in hits)
            or (use.checks_accuracy_each_strike and not rolls_a_hit(hits[0]))
        ):
            return done
        use.strike = done + 1
        if not _strike_once(use, [hits[done % len(hits)]] if use.splits_strikes else hits):
            return done
        battle.hooks.tell_everyone(Effect.on_update)
    return planned


def _strike_once(use: MoveUse, hits: list[Hit]) -> bool:
    hooks, user = use.battle.hooks, use.user
    for hit in hits:
        hit.damage, hit.is_intercepted = None, False
        hit.has_failed = use.rule.fails_on(hit)
        if not hit.has_failed and hooks.ask(Effect.intercepts_strike, hit.target, user, hit):
            hit.is_intercepted = True
    direct = [hit for hit in hits if not hit.has_failed and not hit.is_intercepted]
    if use.is_attack:
        _deal_damage(use, direct)
    for hit in direct:
        hit.has_failed = not _main_effect(hit) and hit.damage is None
        hooks.tell(Effect.after_struck, hit.target, user, hit)
    landed = [hit for hit in hits if not hit.has_failed]
    if use.move.self_destruct is SelfDestruct.IF_IT_HITS and (direct or landed):
        knock_out(user, use)
    if not landed:
        return False
    _affect_user(use)
    if use.secondaries:
        for hit in landed:
            _roll_secondaries(hit)
    damaging = [hit for hit in direct if hit.damage is not None]
    for hit in damaging:
        hooks.tell(Effect.after_damaged, hit.target, user, hit)
    if user.hp:
        for hit in damaging:
            use.rule.after_damage(hit)
    return True


def _deal_damage(use: MoveUse, hits: list[Hit]) -> None:
    """Every target's damage is worked out before any is dealt."""
    for hit, amount in [(hit, damage_of(hit)) for hit in hits]:
        if amount is not None:
            hit.damage = strike(hit, amount)
            hit.total_damage += hit.damage
            use.total_damage += hit.damage


def _main_effect(hit: Hit) -> bool:
    use = hit.use
    by_data = deliver(use.on_target, hit.target, use) if use.on_target else None
    by_rule = use.rule.on_hit(hit)
    return bool(by_data or by_rule) or (by_data is None and by_rule is None)


def _affect_user(use: MoveUse) -> None:
    if use.on_user and use.battle.luck.chance(use.move.on_user_chance):
        deliver(use.on_user, use.user, use)
    use.rule.affect_user(use)


def _roll_secondaries(hit: Hit) -> None:
    use, target, battle = hit.use, hit.target, hit.battle
    for secondary in use.secondaries:
        is_blocked = not hit.is_intercepted and battle.hooks.ask(
            Effect.blocks_secondary, target, hit.user, hit, secondary
        )
        if is_blocked or not battle.luck.chance(secondary.chance):
            continue
        if not hit.is_intercepted:
            if secondary.on_target:
                deliver(secondary.on_target, target, use)
            if secondary.has_rule:
                use.rule.on_secondary(hit)
        if secondary.on_user:
            deliver(secondary.on_user, hit.user, use)


def _record(hit: Hit, strikes: int) -> None:
    target = hit.target
    if hit.is_on_self:
        return
    attack = Attack(hit.user.uid, hit.use.id, hit.use.category, hit.damage)
    target.this_turn.attacks_taken.append(attack)
    if hit.damage is not None:
        target.strikes_taken += strikes
