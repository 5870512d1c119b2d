"""Terastallization: a single type until the Pokémon faints, and the moves that follow it."""

from games.pokerpg.engine.battle.changes.conditions import add_volatile
from games.pokerpg.engine.battle.changes.identity import change_form, show
from games.pokerpg.engine.battle.gimmicks.earned import Gimmick
from games.pokerpg.engine.battle.hooks.amounts import X1_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import GameRule, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import Category, Target
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

TERA = GameRule(Gimmick.TERA.value)
_LEAST_POWER = 60
#: The moves whose power in the data only stands in for a rule's.
_VARIABLE_POWERS = (0, 150)
_STELLAR_FORM = "terapagosstellar"
_TERA_FORMS = {
    "terapagosterastal": _STELLAR_FORM,
    "ogerpon": "ogerpontealtera",
    "ogerponwellspring": "ogerponwellspringtera",
    "ogerponhearthflame": "ogerponhearthflametera",
    "ogerponcornerstone": "ogerponcornerstonetera",
}


def terastallize(fighter: Fighter, tera_type: Type) -> None:
    TERA.announce("crystallizes", fighter, detail=tera_type.value)
    fighter.tera_type, fighter.added_type = tera_type, None
    add_volatile(fighter, Terastallized, TERA)
    if not fighter.is_transformed and (form := _TERA_FORMS.get(fighter.species_id)):
        change_form(fighter, form, lasts=True)
    else:
        show(fighter)


@condition("terastallized")
class Terastallized(Volatile):
    survives_exit = True

    @hook(order=When.FIRST)
    def modify_stab(self, hit: Hit, stab: Amount) -> None:
        if hit.use.type in self.holder.own_types:
            stab.value = X2 if hit.use.type is self.holder.tera_type else X1_5

    def limit_power(self, hit: Hit, power: Amount) -> None:
        move = hit.use.move
        is_exempt = move.priority > 0 or move.strikes[1] > 1 or move.power in _VARIABLE_POWERS
        if hit.use.type is self.holder.tera_type and not is_exempt:
            power.value = max(_LEAST_POWER, power.settle())


def _use_the_better_attack(use: MoveUse) -> None:
    if use.user.stat(Stat.ATTACK) > use.user.stat(Stat.SP_ATTACK):
        use.category = Category.PHYSICAL


@move("terablast")
class TeraBlast(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if use.user.tera_type:
            use.type = use.user.tera_type
            _use_the_better_attack(use)


@move("terastarstorm")
class TeraStarstorm(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if use.user.species_id == _STELLAR_FORM:
            use.type, use.aim = None, Target.ALL_FOES
            _use_the_better_attack(use)

    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        return 1 if hit.use.type is None and hit.target.tera_type else doublings
