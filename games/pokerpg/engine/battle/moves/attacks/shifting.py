"""Attacks whose type, category or matchups depend on who uses them, or on whom."""

from typing import ClassVar

from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.items.plates import PLATES
from games.pokerpg.engine.battle.moves.screens import BreaksScreens
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.damage import base_damage, chart_doublings
from games.pokerpg.engine.dex.moves import Category
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_HIDDEN_TYPES = tuple(
    map(
        Type,
        (
            *("fighting", "flying", "poison", "ground", "rock", "bug", "ghost", "steel"),
            *("fire", "water", "grass", "electric", "psychic", "ice", "dragon", "dark"),
        ),
    )
)
#: Where each IV stands among the usual six, from the lowest bit of Hidden Power's number up.
_HIDDEN_BITS = (0, 1, 2, 5, 3, 4)


class TypedByForm(MoveRule):
    types: ClassVar[dict[str, Type]]

    def modify_move(self, use: MoveUse) -> None:
        use.type = self.types.get(use.user.species_id.removesuffix("tera"), use.type)


@move("ivycudgel")
class IvyCudgel(TypedByForm):
    types: ClassVar[dict[str, Type]] = {
        "ogerponwellspring": Type.WATER,
        "ogerponhearthflame": Type.FIRE,
        "ogerponcornerstone": Type.ROCK,
    }


@move("ragingbull")
class RagingBull(TypedByForm, BreaksScreens):
    types: ClassVar[dict[str, Type]] = {
        "taurospaldeacombat": Type.FIGHTING,
        "taurospaldeablaze": Type.FIRE,
        "taurospaldeaaqua": Type.WATER,
    }


@move("aurawheel")
class AuraWheel(TypedByForm):
    types: ClassVar[dict[str, Type]] = {"morpekohangry": Type.DARK}

    def fails(self, use: MoveUse) -> bool:
        return use.user.species.base != "morpeko"


@move("hiddenpower")
class HiddenPower(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        ivs = use.user.pokemon.ivs
        number = sum((ivs[index] & 1) << bit for bit, index in enumerate(_HIDDEN_BITS))
        use.type = _HIDDEN_TYPES[number * 15 // 63]


@move("revelationdance")
class RevelationDance(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.type = next(iter(use.user.types), None)


@move("judgment", "multiattack", "technoblast")
class TypedByPlate(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        held = use.user.held
        if held and held.is_heard:
            use.type = PLATES.get(held.id, use.type)


@move("photongeyser")
class PhotonGeyser(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if use.user.stat(Stat.ATTACK) > use.user.stat(Stat.SP_ATTACK):
            use.category = Category.PHYSICAL


@move("shellsidearm")
class ShellSideArm(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        user, target = use.user, use.target
        if target is None:
            return
        physical, special = (
            base_damage(user.level, use.power, user.stat(attack), target.stat(defense))
            for attack, defense in ((Stat.ATTACK, Stat.DEFENSE), (Stat.SP_ATTACK, Stat.SP_DEFENSE))
        )
        if physical > special or (physical == special and use.battle.luck.chance(50)):
            use.category = Category.PHYSICAL
            use.flags |= {"contact"}


@move("freezedry")
class FreezeDry(MoveRule):
    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        return 1 if defending is Type.WATER else doublings


@move("flyingpress")
class FlyingPress(MoveRule):
    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        return doublings + chart_doublings(Type.FLYING, defending)


@move("thousandarrows")
class ThousandArrows(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.ignores_immunity = True

    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        is_flying = Type.FLYING in hit.target.types and not hit.target.is_grounded
        return 0 if is_flying and hit.use.type is Type.GROUND else doublings
