"""A battle as one side sees it."""

from collections.abc import Iterable
from dataclasses import replace

from games.pokerpg.engine.battle.events import BattleStarted, Kind, Portrait
from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.hooks.effect import Condition
from games.pokerpg.engine.battle.state.battle import Battle, Role, Side
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.dex.moves import STAGED, Staged
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.narration.battle.boss import boss_view
from games.pokerpg.engine.narration.battle.catalogue import texts_of
from games.pokerpg.engine.narration.battle.saga import guard_meter, post_of
from games.pokerpg.engine.narration.names import (
    ability_tag,
    effect_tag,
    stat_label,
    status_tag,
    tera_tag,
    type_tag,
)
from games.pokerpg.engine.pokemon import Gender
from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.scene import FieldTag, FighterView, Scene, SideView, StageView

_FOE_NAMES = {
    Role.PLAYER: "{} rival",
    Role.WILD: "{} selvagem",
    Role.HUNTER: "{} inimig{o}",
    Role.ALPHA: "{} Alfa",
    Role.LEGENDARY: "{}",
    Role.WEEKLY: "{}",
}


def name_of(battle: Battle, uid: int, viewer: Side, seen_as: int | None = None) -> str:
    """`seen_as` is whom it passed for at the time, where that may since have changed."""
    fighter = battle.fighter(uid)
    model = _model_of(fighter) if seen_as is None else battle.fighter(seen_as)
    name = _shown_name(fighter, model, viewer)
    if fighter.owner:
        return f"{name}{_number(fighter, name)} de {_owner_shown(fighter, model, viewer)}"
    if fighter.side is viewer:
        return name
    role = Role.WILD if _is_minion(fighter) else fighter.side.role
    is_somebody = name == model.pokemon.nickname and role in (Role.WILD, Role.ALPHA)
    titled = _FOE_NAMES[role].format(name, o=_ending(model))
    return (name if is_somebody else titled) + _number(fighter, name)


def _is_minion(fighter: Fighter) -> bool:
    side, might = fighter.side, fighter.pokemon.might
    is_outranked = any(each.pokemon.might.hp > might.hp for each in side.fighters)
    return side.role is Role.ALPHA and is_outranked


def ending_of(battle: Battle, uid: int, viewer: Side, seen_as: int | None = None) -> str:
    """Of an adjective that agrees with `name_of`. Another would give a disguise away."""
    fighter = battle.fighter(uid)
    model = _model_of(fighter) if seen_as is None else battle.fighter(seen_as)
    return _ending(fighter if fighter.side is viewer else model)


def _ending(fighter: Fighter) -> str:
    return "a" if fighter.pokemon.gender is Gender.FEMALE else "o"


def name_to_foes(fighter: Fighter) -> str:
    """Bare, as on its plate."""
    return _plate_name(fighter, _model_of(fighter), fighter.side.opposite)


def _model_of(fighter: Fighter) -> Fighter:
    return fighter if fighter.disguised_as is None else fighter.battle.fighter(fighter.disguised_as)


def _owner_shown(fighter: Fighter, model: Fighter, viewer: Side) -> str | None:
    """A disguise borrows the owner of the companion that it copies."""
    is_fooled = fighter.side is not viewer and model.side is fighter.side
    owner = model.owner if is_fooled else fighter.owner
    return owner.name if owner else None


def _plate_name(fighter: Fighter, model: Fighter, viewer: Side) -> str:
    name = _shown_name(fighter, model, viewer)
    is_plain = fighter.side is viewer and not fighter.owner
    return name if is_plain else name + _number(fighter, name)


def _number(foe: Fighter, name: str) -> str:
    """Tells apart foes that go by one name, on a side that fields several."""
    side = foe.side
    if side.slots == 1:
        return ""
    namesakes = [
        each
        for each in side.fighters
        if each is foe or _shown_name(each, _model_of(each), side.opposite) == name
        if (each.owner and each.owner.name) == (foe.owner and foe.owner.name)
    ]
    return f" {namesakes.index(foe) + 1}" if len(namesakes) > 1 else ""


def _shown_name(fighter: Fighter, model: Fighter, viewer: Side) -> str:
    """A disguise never fools its own side, nor borrows a foe's nickname."""
    if fighter.side is viewer:
        return fighter.pokemon.name
    if model.side is viewer:
        return SPECIES[model.species.base].name
    return model.pokemon.name


def scene_of(battle: Battle, viewer: Side) -> Scene:
    def side_view(side: Side) -> SideView:
        return SideView(
            fielded=[fighter_view(battle, each.portrait, viewer) for each in side.fielded],
            reserves=len(side.reserves),
            conditions=_field_tags(side.conditions),
        )

    return Scene(
        turn=battle.turn,
        ours=side_view(viewer),
        theirs=side_view(viewer.opposite),
        weather=_field_tag(battle.sky) if battle.sky else None,
        terrain=_field_tag(battle.ground) if battle.ground else None,
        conditions=_field_tags(battle.conditions),
        boss=boss_view(battle),
    )


def opening_scene(battle: Battle, event: BattleStarted, viewer: Side) -> Scene:
    """Before any entry ability has acted."""
    views = [fighter_view(battle, portrait, viewer) for portrait in event.fielded]

    def side_view(side: Side) -> SideView:
        fielded = [view for view in views if view.is_ours == (side.index == viewer.index)]
        return SideView(fielded=fielded, reserves=len(side.reserves), conditions=[])

    def standing(kind: Kind, effect_id: str | None) -> FieldTag | None:
        return (
            FieldTag(tag=effect_tag(kind, str(effect_id)), turns_left=None) if effect_id else None
        )

    return Scene(
        turn=1,
        ours=side_view(viewer),
        theirs=side_view(viewer.opposite),
        weather=standing(Kind.WEATHER, battle.rules.weather),
        terrain=standing(Kind.TERRAIN, battle.rules.terrain),
        conditions=[],
        boss=boss_view(battle),
    )


def fighter_view(battle: Battle, portrait: Portrait, viewer: Side) -> FighterView:
    side = battle.fighter(portrait.uid).side
    shown = battle.fighter(portrait.seen_as).pokemon
    stages = portrait.stages
    labelled = [each for each in portrait.volatiles if texts_of(Kind.VOLATILE, each).label]
    return FighterView(
        uid=portrait.uid,
        is_ours=side.index == viewer.index,
        owner=_owner_shown(battle.fighter(portrait.uid), battle.fighter(portrait.seen_as), viewer),
        name=_plate_name(battle.fighter(portrait.uid), battle.fighter(portrait.seen_as), viewer),
        look=Look(portrait.species_id, shown.is_shiny),
        level=portrait.level,
        gender=shown.gender,
        types=[type_tag(each) for each in portrait.types],
        hp=Meter(portrait.hp, portrait.max_hp),
        status=status_tag(portrait.status) if portrait.status else None,
        stages=[stage_view(stat, stages[stat]) for stat in STAGED if stages[stat]],
        conditions=[
            FieldTag(tag=effect_tag(Kind.VOLATILE, each), turns_left=portrait.volatiles[each])
            for each in labelled
        ],
        item=effect_tag(Kind.ITEM, portrait.item) if portrait.item else None,
        ability=ability_tag(portrait.ability) if side is viewer else None,
        tera=tera_tag(portrait.tera_type) if portrait.tera_type else None,
        is_giant=Gimmick.GIGANTAMAX in portrait.volatiles,
        is_boss=side.role.is_boss and not _is_minion(battle.fighter(portrait.uid)),
        guard=guard_meter(battle.fighter(portrait.uid)),
        post=post_of(battle.fighter(portrait.uid)),
    )


def stage_view(stat: Staged, stage: int) -> StageView:
    return StageView(stat.value, stat_label(stat), stage)


def _field_tag(condition: Condition) -> FieldTag:
    tag = effect_tag(condition.kind, condition.id)
    if condition.count > 1:
        tag = replace(tag, label=f"{tag.label} ×{condition.count}")
    return FieldTag(tag=tag, turns_left=condition.turns_left)


def _field_tags(conditions: Iterable[Condition]) -> list[FieldTag]:
    return [_field_tag(each) for each in conditions if texts_of(each.kind, each.id).label]
