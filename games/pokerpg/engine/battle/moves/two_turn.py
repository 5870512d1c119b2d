"""Moves that take a second turn: to charge first, or to recover afterwards."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.conditions import add_volatile, discard
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, Volatile
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.hooks.order import Prevention
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.stats import Stat


@condition("twoturnmove")
class Charging(Volatile):
    duration = 2
    move_id: str = ""

    def start(self, cause: Cause) -> None:
        self.move_id = cause.id

    def locked_move(self, fighter: Fighter) -> str | None:
        return self.move_id

    def after_move_prevented(self, use: MoveUse) -> None:
        discard(self)


class Hiding(Charging):
    hides_holder = True
    reached_by: ClassVar[tuple[str, ...]] = ()
    doubly_hurt_by: ClassVar[tuple[str, ...]] = ()

    def is_out_of_reach(self, hit: Hit) -> bool:
        return hit.use.id not in self.reached_by and hit.use.id not in self.doubly_hurt_by

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        if hit.use.id in self.doubly_hurt_by:
            damage.times(X2)


@condition("fly")
class Airborne(Hiding):
    reached_by: ClassVar[tuple[str, ...]] = (
        "skyuppercut",
        "thunder",
        "hurricane",
        "smackdown",
        "thousandarrows",
    )
    doubly_hurt_by = ("gust", "twister")


@condition("dig")
class Underground(Hiding):
    doubly_hurt_by: ClassVar[tuple[str, ...]] = ("earthquake", "magnitude")

    def is_immune_to(self, fighter: Fighter, hazard: str) -> bool:
        return hazard in (Weather.SAND, Weather.HAIL)


@move("razorwind", "skyattack", "freezeshock", "iceburn", "geomancy")
class Charges(MoveRule):
    meanwhile: ClassVar[type[Charging]] = Charging
    #: The stat that rises as it charges.
    raises: ClassVar[Stat | None] = None

    def is_ready_at_once(self, use: MoveUse) -> bool:
        return False

    def stops_move(self, use: MoveUse) -> bool:
        user, hooks = use.user, use.battle.hooks
        if charging := user.volatile(Charging):
            discard(charging)
            return False
        use.announce("charges", user)
        if self.raises:
            boost(user, {self.raises: 1}, use)
        if self.is_ready_at_once(use) or hooks.ask(Effect.skips_charge, user, use.target, use):
            return False
        add_volatile(user, self.meanwhile, use)
        user.stint.last_target = use.target.uid if use.target else None
        hooks.tell(Effect.before_hits, user, use.target, use)
        use.is_excused = True
        return True


@move("fly")
class Fly(Charges):
    meanwhile = Airborne


@move("dig")
class Dig(Charges):
    meanwhile = Underground


@move("solarbeam", "solarblade")
class SolarBeam(Charges):
    def is_ready_at_once(self, use: MoveUse) -> bool:
        return use.battle.weather is Weather.SUN

    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.battle.weather not in (None, Weather.SUN):
            power.times(X0_5)


@condition("mustrecharge")
class Recharging(Charging):
    @hook(order=Prevention.RECHARGE)
    def prevents_move(self, use: MoveUse) -> bool:
        use.is_excused = True
        return True


@condition("bounce")
class Bouncing(Airborne):
    """Wind doubles its power here, where it doubles its damage against Fly."""

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        pass

    def modify_power_taken(self, hit: Hit, power: Amount) -> None:
        if hit.use.id in self.doubly_hurt_by:
            power.times(X2)


@condition("dive")
class Underwater(Underground):
    doubly_hurt_by = ("surf", "whirlpool")


@condition("phantomforce")
class Vanished(Hiding):
    pass


@move("bounce")
class Bounce(Charges):
    meanwhile = Bouncing


@move("dive")
class Dive(Charges):
    meanwhile = Underwater


@move("phantomforce", "shadowforce")
class Vanishes(Charges):
    meanwhile = Vanished


@move("meteorbeam")
class MeteorBeam(Charges):
    raises = Stat.SP_ATTACK


@move("skullbash")
class SkullBash(Charges):
    raises = Stat.DEFENSE


@move("electroshot")
class ElectroShot(MeteorBeam):
    def is_ready_at_once(self, use: MoveUse) -> bool:
        return use.battle.weather is Weather.RAIN
