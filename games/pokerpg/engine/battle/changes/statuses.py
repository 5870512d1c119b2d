"""Inflicting and curing the statuses that outlast a battle."""

from games.pokerpg.engine.battle.events import Kind, StatusChanged, Unaffected
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, StatusEffect
from games.pokerpg.engine.battle.hooks.registry import effect_class
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import MoveUse
from games.pokerpg.engine.battle.state.pending import Affliction
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

POWDER = "powder"
TRAPPING = "trapped"

_IMMUNE_TYPES: dict[str, tuple[Type, ...]] = {
    Status.BURN: (Type.FIRE,),
    Status.POISON: (Type.POISON, Type.STEEL),
    Status.TOXIC: (Type.POISON, Type.STEEL),
    Status.PARALYSIS: (Type.ELECTRIC,),
    Status.FREEZE: (Type.ICE,),
    Weather.SAND: (Type.ROCK, Type.GROUND, Type.STEEL),
    Weather.HAIL: (Type.ICE,),
    POWDER: (Type.GRASS,),
    TRAPPING: (Type.GHOST,),
}


def is_immune_by_type(fighter: Fighter, hazard: str) -> bool:
    immune = _IMMUNE_TYPES.get(hazard)
    return immune is not None and any(each in immune for each in fighter.types)


def is_immune(fighter: Fighter, hazard: str) -> bool:
    if is_immune_by_type(fighter, hazard):
        return True
    return fighter.battle.hooks.ask(Effect.is_immune_to, fighter, None, fighter, hazard) is not None


def is_main_effect(cause: Cause) -> bool:
    """A status move is told why it did nothing; a side effect fails in silence."""
    return isinstance(cause, MoveUse) and not cause.is_attack


def inflict(
    target: Fighter,
    status: Status,
    cause: Cause,
    source: Fighter | None = None,
    *,
    replaces: bool = False,
) -> bool:
    before = target.status
    if not target.hp or before is status or (before and not replaces):
        return False
    battle, hooks = target.battle, target.battle.hooks
    source = source or cause.actor
    affliction = Affliction(target, cause, source, status)
    if is_immune(target, status) and not (
        source and hooks.ask(Effect.pierces_status_immunity, source, target, affliction)
    ):
        if is_main_effect(cause):
            battle.events.append(Unaffected(target.uid))
        return False
    consult = hooks.veto if is_main_effect(cause) else hooks.ask
    if consult(Effect.blocks_status, target, source, affliction):
        return False
    target.pokemon.status = status
    battle.events.append(StatusChanged(target.uid, before, status, cause.credit))
    match_status(target)
    if target.status_effect:
        target.status_effect.start()
    hooks.tell(Effect.after_status, target, source, affliction)
    return True


def cure(target: Fighter, cause: Cause) -> bool:
    before = target.status
    if not target.hp or not before:
        return False
    target.pokemon.status = None
    match_status(target)
    target.battle.events.append(StatusChanged(target.uid, before, None, cause.credit))
    return True


def match_status(fighter: Fighter) -> None:
    """Put in play the effect of the status that its Pokémon has, and no other."""
    old, status = fighter.status_effect, fighter.status
    if (old.id if old else None) == status:
        return
    fighter.status_effect = None
    if old:
        fighter.battle.hooks.remove(old)
        old.on_end()
    if status:
        effect = effect_class(Kind.STATUS, status.value)()
        assert isinstance(effect, StatusEffect)
        fighter.status_effect = fighter.battle.bring_in(effect, fighter.side, fighter)
