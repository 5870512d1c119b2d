"""Taking on what another fighter has: its stages, its ability or its whole shape."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile, remove_volatile
from games.pokerpg.engine.battle.changes.identity import replace_ability, set_ability, show
from games.pokerpg.engine.battle.changes.stages import set_stages
from games.pokerpg.engine.battle.hooks.effect import Cause, GameRule
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import KnownMove

TRANSFORMATION = GameRule("transformation")
_KEEN_EYED = ("dragoncheer", "focusenergy", "laserfocus")
_COPIED_PP = 5


def copy_stages(copier: Fighter, model: Fighter, cause: Cause) -> None:
    """Whatever raises the model's critical rate comes too."""
    set_stages(copier, model.stages, cause)
    for volatile_id in _KEEN_EYED:
        remove_volatile(copier, volatile_id)
    for volatile_id in _KEEN_EYED:
        if volatile_id in model.volatiles:
            add_volatile(copier, volatile_id, cause)


def swap_abilities(one: Fighter, other: Fighter) -> bool:
    pair = (one, other)
    if any(not each.is_fielded or "failskillswap" in each.ability.flags for each in pair):
        return False
    if one.keeps_identity or other.keeps_identity:
        return False
    gained = (other.ability.id, one.ability.id)
    for fighter in pair:
        fighter.ability.on_end()
    for fighter, ability_id in zip(pair, gained, strict=True):
        replace_ability(fighter, ability_id)
    for fighter in (other, one):
        if fighter.hp and not fighter.is_ability_suppressed:
            fighter.ability.on_start()
    return True


def transform(copier: Fighter, model: Fighter, cause: Cause) -> bool:
    """Until it leaves the field. It keeps its own HP, and the Pokémon itself is untouched."""
    is_false = any(each.is_transformed or each.disguised_as is not None for each in (copier, model))
    if is_false or model.keeps_identity or not model.is_standing or "substitute" in model.volatiles:
        return False
    TRANSFORMATION.announce("transforms", copier, model)
    copier.is_transformed = True
    copier.species_id = model.species_id
    copier.own_types, copier.added_type = model.own_types, model.added_type
    copier.own_weight = model.own_weight
    copier.stats = {**model.stats, Stat.HP: copier.stats[Stat.HP]}
    copier.strikes_taken = model.strikes_taken
    copier.copied_moves = [_copy_of(known) for known in model.moves]
    copy_stages(copier, model, cause)
    show(copier)
    if copier.ability.id != model.ability.id:
        set_ability(copier, model.ability.id, is_forced=True)
    return True


def _copy_of(known: KnownMove) -> KnownMove:
    pp = min(_COPIED_PP, known.max_pp)
    return KnownMove(known.id, pp, pp)
