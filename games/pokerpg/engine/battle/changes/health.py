"""Losing and regaining HP."""

from collections.abc import Callable

from games.pokerpg.engine.battle.events import Damaged, Healed
from games.pokerpg.engine.battle.hooks.amounts import rounded_share
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, GameRule
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import Faint, HpChange

RECOIL = GameRule("recoil")
DRAIN = GameRule("drain")


def hurt(target: Fighter, amount: int, cause: Cause, source: Fighter | None = None) -> int:
    """Damage that effects may change or prevent. Returns the HP lost."""
    return _suffer(HpChange(target, cause, source or cause.actor, max(1, amount)))


def strike(hit: Hit, amount: int) -> int:
    """A move's own damage, with what it drains."""
    use = hit.use
    harm = HpChange(hit.target, use, hit.user, amount, hit)
    use.rule.modify_harm(harm)
    lost = _suffer(harm)
    if lost and use.drain:
        heal(hit.user, rounded_share(lost, use.drain), DRAIN, hit.target)
    return lost


def take_recoil(use: MoveUse, dealt: int) -> None:
    if use.recoil and dealt:
        hurt(use.user, rounded_share(dealt, use.recoil), RECOIL, use.user)


def pay_hp(target: Fighter, amount: int, cause: Cause) -> int:
    """A loss that nothing prevents."""
    return _lose(HpChange(target, cause, cause.actor, max(1, amount))) if target.hp else 0


def knock_out(target: Fighter, cause: Cause) -> None:
    pay_hp(target, target.hp, cause)


def heal(target: Fighter, amount: int, cause: Cause, source: Fighter | None = None) -> int:
    """Healing that effects may change or prevent; `source` is whom it is drawn from, if anyone."""
    healing = HpChange(target, cause, source, max(1, amount))
    _adjust(Effect.modify_healing, healing)
    return restore_hp(target, healing.amount, cause) if target.is_standing else 0


def restore_hp(target: Fighter, amount: int, cause: Cause) -> int:
    """A gain that nothing prevents."""
    gained = min(amount, target.max_hp - target.hp)
    if gained <= 0:
        return 0
    target.pokemon.hp += gained
    target.battle.events.append(Healed(target.uid, gained, target.hp, target.max_hp, cause.credit))
    return gained


def _adjust(moment: Callable[[Effect, HpChange], None], change: HpChange) -> None:
    for modify in change.target.battle.hooks.each(moment, change.target, change.source):
        if not change.amount:
            return
        modify(change)


def _suffer(harm: HpChange) -> int:
    if not harm.target.is_standing:
        return 0
    _adjust(Effect.modify_harm, harm)
    if not harm.amount:
        return 0
    harm.target.this_turn.was_hurt = True
    return _lose(harm)


def _lose(harm: HpChange) -> int:
    target, source, hit = harm.target, harm.source, harm.hit
    pokemon = target.pokemon
    hooks = target.battle.hooks
    hooks.tell(Effect.guard_hp, target, source, harm)
    if not harm.amount:
        return 0
    lost = harm.amount = min(harm.amount, pokemon.hp)
    pokemon.hp -= lost
    by = source.uid if source else None
    event = Damaged(target.uid, lost, pokemon.hp, target.max_hp, by, harm.cause.credit)
    if hit:
        event.type = hit.use.type
        event.effectiveness = hit.effectiveness
        event.is_critical = hit.is_critical
        event.is_first_strike = not hit.total_damage
    target.battle.events.append(event)
    hooks.tell(Effect.after_hp_lost, target, source, harm)
    if not pokemon.hp:
        target.battle.faint_queue.append(Faint(target, harm.cause, source))
    return lost
