"""Moves that change a Pokémon's types."""

from collections.abc import Callable

from games.pokerpg.engine.battle.changes.identity import set_types, show
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.surroundings import TERRAIN_TYPES
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import MOVES, STRUGGLE
from games.pokerpg.engine.dex.types import CHART, Type


def _becomes(fighter: Fighter, new: Type, use: MoveUse) -> bool:
    if fighter.types == (new,) or not set_types(fighter, (new,)):
        return False
    use.announce("becomes", fighter, detail=new)
    return True


def turns_target_into(move_id: str, new: Type) -> None:
    @move(move_id)
    class Retypes(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            return _becomes(hit.target, new, hit.use)


def turns_user_into(move_id: str, options_for: Callable[[Hit], list[Type]]) -> None:
    @move(move_id)
    class Converts(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            options = options_for(hit)
            return bool(options) and _becomes(hit.user, hit.battle.luck.pick(options), hit.use)


def adds_type(move_id: str, added: Type) -> None:
    @move(move_id)
    class AddsType(MoveRule):
        def on_hit(self, hit: Hit) -> bool:
            target = hit.target
            if added in target.types or target.tera_type:
                return False
            target.added_type = added
            show(target)
            hit.use.announce("gains", target, detail=added)
            return True


def burns_out(move_id: str, fuel: Type) -> None:
    @move(move_id)
    class BurnsOut(MoveRule):
        def fails(self, use: MoveUse) -> bool:
            use.is_excused = fuel not in use.user.types
            return use.is_excused

        def affect_user(self, use: MoveUse) -> None:
            user = use.user
            if set_types(user, tuple(each for each in user.own_types if each is not fuel)):
                use.announce("loses", user, detail=fuel)


def _first_moves_type(hit: Hit) -> list[Type]:
    first = MOVES[hit.user.moves[0].id].type
    return [] if first in hit.user.types else [first]


def _resisting_last_move(hit: Hit) -> list[Type]:
    last = hit.target.stint.last_move
    if last is None or last == STRUGGLE:
        return []
    halves = CHART[MOVES[last].type]
    return [each for each in Type if halves.get(each, 2) < 2 and each not in hit.user.types]


turns_target_into("soak", Type.WATER)
turns_target_into("magicpowder", Type.PSYCHIC)
turns_user_into("conversion", _first_moves_type)
turns_user_into("conversion2", _resisting_last_move)
turns_user_into("camouflage", lambda hit: [TERRAIN_TYPES.get(hit.battle.terrain, Type.NORMAL)])
adds_type("forestscurse", Type.GRASS)
adds_type("trickortreat", Type.GHOST)
burns_out("burnup", Type.FIRE)
burns_out("doubleshock", Type.ELECTRIC)


@move("reflecttype")
class ReflectType(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        user, added = hit.user, hit.target.added_type
        types = tuple(each for each in hit.target.types if each is not added)
        if not (types or added) or not set_types(user, types or (Type.NORMAL,)):
            return False
        user.added_type = added
        show(user)
        hit.use.announce("copies", user, hit.target)
        return True
