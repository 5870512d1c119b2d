"""Abilities that decide when the holder moves, or whether."""

from collections.abc import Callable

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.abilities.families import Heralded
from games.pokerpg.engine.battle.changes.conditions import discard
from games.pokerpg.engine.battle.changes.presence import settle_faints
from games.pokerpg.engine.battle.hooks.amounts import X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Prevention
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse, Precedence
from games.pokerpg.engine.battle.turn.using import take_action
from games.pokerpg.engine.dex.moves import Target
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_FIELD_MOVES_ON_EVERYONE = ("perishsong", "flowershield", "rototiller")


def hastens(ability_id: str, by: int, applies: Callable[[MoveUse], bool]) -> None:
    @ability(ability_id)
    class Hastens(Ability):
        def modify_priority(self, use: MoveUse) -> None:
            if applies(use):
                use.priority += by


hastens("galewings", 1, lambda use: use.move.type is Type.FLYING and use.user.is_at_full_hp)
hastens("triage", 3, lambda use: "heal" in use.flags)


@ability("prankster")
class Prankster(Ability):
    def modify_priority(self, use: MoveUse) -> None:
        if not use.is_attack:
            use.priority += 1

    @hook(Hears.FOES)
    def is_unaffected(self, hit: Hit) -> bool:
        chosen = hit.use
        while isinstance(chosen.caller, MoveUse):
            chosen = chosen.caller
        is_prank = chosen.user is self.holder and not chosen.is_attack and not chosen.caller
        return is_prank and Type.DARK in hit.target.types


@ability("stall")
class Stall(Ability):
    def on_move_chosen(self, use: MoveUse) -> None:
        use.precedence = Precedence.LAST_IN_BRACKET


@ability("myceliummight")
class MyceliumMight(Ability):
    def on_move_chosen(self, use: MoveUse) -> None:
        if not use.is_attack:
            use.precedence = Precedence.LAST_IN_BRACKET

    def modify_move(self, use: MoveUse) -> None:
        if not use.is_attack:
            use.ignores_ability = True


@ability("quickdraw")
class QuickDraw(Ability):
    def on_move_chosen(self, use: MoveUse) -> None:
        if use.is_attack and self.battle.luck.chance(chances.OF_ABILITY[self.id]):
            use.precedence = Precedence.FIRST_IN_BRACKET
            self.announce("draws", self.holder)


@ability("quickfeet")
class QuickFeet(Ability):
    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        if fighter.status:
            speed.times(X1_5)


@ability("dazzling", "queenlymajesty", "armortail")
class Dazzling(Ability):
    @hook(Hears.FOES)
    def stops_move(self, use: MoveUse) -> bool:
        if use.priority <= 0 or use.aim is Target.FOE_SIDE:
            return False
        if use.aim is Target.FIELD:
            return use.id in _FIELD_MOVES_ON_EVERYONE
        return use.target is not None and use.target.side is self.holder.side


@ability("truant")
class Truant(Ability):
    is_due_a_rest: bool = False

    def on_start(self) -> None:
        holder = self.holder
        self.is_due_a_rest = holder.stint.turns > 0 and not self.battle.queued_move(holder)

    @hook(order=Prevention.LOAFING)
    def prevents_move(self, use: MoveUse) -> bool:
        self.is_due_a_rest = not self.is_due_a_rest
        return not self.is_due_a_rest

    def after_move_prevented(self, use: MoveUse) -> None:
        # A turn spent recharging is its rest.
        if use.is_excused:
            self.is_due_a_rest = False


@ability("pressure")
class Pressure(Heralded):
    def costs_extra_pp(self, use: MoveUse) -> bool:
        return True


@ability("dancer")
class Dancer(Ability):
    @hook(Hears.ANYONE)
    def after_action(self, use: MoveUse) -> None:
        """The first dancer to hear of it leads them all, slowest first."""
        is_copy = use.caller is not None and use.caller.id == self.id
        if "dance" not in use.flags or not use.has_worked or is_copy or self.id in use.marks:
            return
        use.marks += (self.id,)
        dancers = [
            fighter
            for fighter in self.battle.fielded
            if fighter is not use.user and fighter.has_ability(self.id) and not fighter.is_hidden
        ]
        for dancer in sorted(dancers, key=lambda fighter: fighter.stats[Stat.SPEED]):
            settle_faints(self.battle)
            if dancer.is_standing and not self.battle.outcome:
                _follow(dancer, use)


def _follow(dancer: Fighter, lead: MoveUse) -> None:
    is_joining_in = (
        lead.user.side is dancer.side and lead.target and lead.target.side is not dancer.side
    )
    copy = MoveUse(dancer, lead.id, lead.target if is_joining_in else lead.user)
    copy.caller = dancer.ability
    was_rampaging = "lockedmove" in dancer.volatiles
    dancer.ability.announce("dances", dancer)
    take_action(copy)
    if not was_rampaging and (rampage := dancer.volatiles.get("lockedmove")):
        discard(rampage)
