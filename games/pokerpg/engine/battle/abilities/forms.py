"""Abilities that change the holder's form. Each serves its own species alone."""

from typing import ClassVar

from games.pokerpg.engine.battle.abilities.families import Unailing, is_born
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.identity import change_form, take_shape
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import inflict
from games.pokerpg.engine.battle.conditions.mind import SELF_HIT
from games.pokerpg.engine.battle.hooks.amounts import X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Cause
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Residual, StatBoost, Survival, When
from games.pokerpg.engine.battle.items.plates import PLATES
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.pokemon import Status

_WEATHER_FORMS: dict[Weather | None, str] = {
    Weather.SUN: "castformsunny",
    Weather.RAIN: "castformrainy",
    Weather.HAIL: "castformsnowy",
    Weather.SNOW: "castformsnowy",
}
_SCHOOLING_LEVEL = 20


class Shapeshifts(Ability):
    species: ClassVar[str]

    def become(self, form: str, *, lasts: bool = False) -> None:
        """Nothing happens to another species, or to one already in that form."""
        holder = self.holder
        if holder.species_id != form and holder.hp and is_born(holder, self.species):
            change_form(holder, form, lasts=lasts)
            self.announce("shifts" if SPECIES[form].battle_form_of else "reverts", holder)


class FollowsWeather(Shapeshifts):
    @hook(order=When.LAST)
    def on_start(self) -> None:
        self.after_weather_change()


@ability("forecast")
class Forecast(FollowsWeather):
    species = "castform"

    def after_weather_change(self) -> None:
        self.become(_WEATHER_FORMS.get(self.battle.weather, self.species))


@ability("flowergift")
class FlowerGift(FollowsWeather):
    species = "cherrim"

    @property
    def is_in_bloom(self) -> bool:
        return self.battle.weather is Weather.SUN and is_born(self.holder, self.species)

    def after_weather_change(self) -> None:
        self.become("cherrimsunshine" if self.is_in_bloom else self.species)

    @hook(Hears.ALLIES, StatBoost.ALLY_ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_physical and self.is_in_bloom:
            attack.times(X1_5)

    @hook(Hears.ALLIES, StatBoost.ALLY_ABILITY)
    def modify_defense(self, hit: Hit, defense: Amount) -> None:
        if hit.use.defense_stat is Stat.SP_DEFENSE and self.is_in_bloom:
            defense.times(X1_5)


class ShiftsAtTurnEnd(Shapeshifts):
    @hook(order=Residual.FORM_CHANGE)
    def end_of_turn(self) -> None:
        """Overrides keep this place in the order."""


@ability("schooling")
class Schooling(ShiftsAtTurnEnd):
    species = "wishiwashi"

    @hook(order=When.LATE)
    def on_start(self) -> None:
        self.end_of_turn()

    def end_of_turn(self) -> None:
        can_lead = self.holder.level >= _SCHOOLING_LEVEL and not self.holder.is_down_to(4)
        self.become("wishiwashischool" if can_lead else self.species)


@ability("shieldsdown")
class ShieldsDown(ShiftsAtTurnEnd, Unailing):
    species = "minior"

    @property
    def is_warding(self) -> bool:
        return self.holder.species_id == "miniormeteor" and not self.holder.is_transformed

    @hook(order=When.LATE)
    def on_start(self) -> None:
        self.end_of_turn()

    def end_of_turn(self) -> None:
        self.become(self.species if self.holder.is_down_to(2) else "miniormeteor")


@ability("zenmode")
class ZenMode(ShiftsAtTurnEnd):
    species = "darmanitan"

    def end_of_turn(self) -> None:
        own = self.holder.pokemon.species_id.removesuffix("zen")
        self.become(f"{own}zen" if self.holder.is_down_to(2) else own)


@ability("hungerswitch")
class HungerSwitch(ShiftsAtTurnEnd):
    species = "morpeko"

    def end_of_turn(self) -> None:
        if not self.holder.tera_type:
            self.become("morpekohangry" if self.holder.species_id == self.species else self.species)


@ability("powerconstruct")
class PowerConstruct(ShiftsAtTurnEnd):
    species = "zygarde"

    def end_of_turn(self) -> None:
        if self.holder.is_down_to(2) and not self.holder.species.is_mega:
            self.become("zygardecomplete", lasts=True)


@ability("zerotohero")
class ZeroToHero(ShiftsAtTurnEnd):
    species = "palafin"

    def on_exit(self, fighter: Fighter) -> None:
        self.become("palafinhero", lasts=True)

    def end_of_turn(self) -> None:
        if self.holder.is_down_to(2):
            self.on_exit(self.holder)


@ability("stancechange")
class StanceChange(Shapeshifts):
    species = "aegislash"

    @hook(order=When.EARLY)
    def modify_move(self, use: MoveUse) -> None:
        if use.is_attack:
            self.become("aegislashblade")
        elif use.id == "kingsshield":
            self.become(self.species)


@ability("terashift")
class TeraShift(Shapeshifts):
    species = "terapagos"

    @hook(order=When.FIRST)
    def on_entry(self, fighter: Fighter) -> None:
        self.become("terapagosterastal", lasts=True)


class Decoy(Shapeshifts):
    """In its species' plain form it takes one blow for nothing, and is then `broken`."""

    broken: ClassVar[str]
    is_struck: bool = False

    def covers(self, use: MoveUse | None) -> bool:
        """With no move, the blow is its own, dealt in confusion."""
        return self.holder.species_id == self.species

    def _is_in_the_way(self, hit: Hit) -> bool:
        is_bypassed = "bypasssub" in hit.use.flags or hit.use.infiltrates
        return self.covers(hit.use) and (is_bypassed or "substitute" not in self.holder.volatiles)

    def blocks_critical(self, hit: Hit) -> bool:
        return self._is_in_the_way(hit)

    def modify_effectiveness(self, hit: Hit) -> None:
        if self._is_in_the_way(hit):
            hit.effectiveness = 0

    @hook(order=Survival.DECOY)
    def modify_harm(self, harm: HpChange) -> None:
        is_blow = harm.hit is not None or harm.cause is SELF_HIT
        if is_blow and self.covers(harm.hit.use if harm.hit else None):
            harm.amount = 0
            self.is_struck = True

    def on_update(self) -> None:
        if self.is_struck:
            self.is_struck = False
            self.crack()

    def crack(self) -> None:
        self.become(self.broken, lasts=True)


@ability("disguise")
class Disguise(Decoy):
    species = "mimikyu"
    broken = "mimikyubusted"

    def crack(self) -> None:
        super().crack()
        hurt(self.holder, self.holder.share(8), self)


@ability("iceface")
class IceFace(Decoy, FollowsWeather):
    species = "eiscue"
    broken = "eiscuenoice"
    #: The serial of the last weather that it met: one snowfall mends it once.
    last_sky: int = 0

    def covers(self, use: MoveUse | None) -> bool:
        return use is not None and use.is_physical and super().covers(use)

    def after_weather_change(self) -> None:
        sky = self.battle.sky
        if sky and sky.serial != self.last_sky:
            self.last_sky = sky.serial
            if self.battle.weather in (Weather.HAIL, Weather.SNOW):
                self.become(self.species, lasts=True)


@ability("gulpmissile")
class GulpMissile(Shapeshifts):
    species = "cramorant"

    @hook(Hears.OTHER_END, When.FIRST)
    def intercepts_strike(self, hit: Hit) -> bool:
        if hit.use.id == "surf":
            self._catch()
        return False

    @hook(order=When.FIRST)
    def skips_charge(self, use: MoveUse) -> bool:
        if use.id == "dive":
            self._catch()
        return False

    def _catch(self) -> None:
        if self.holder.species_id == self.species:
            self.become("cramorantgorging" if self.holder.is_down_to(2) else "cramorantgulping")

    def after_damaged(self, hit: Hit) -> None:
        holder, attacker, form = self.holder, hit.user, self.holder.species_id
        is_loaded = form != self.species and is_born(holder, self.species)
        if not is_loaded or not attacker.is_standing or holder.is_hidden:
            return
        hurt(attacker, attacker.share(4), self)
        if form == "cramorantgulping":
            boost(attacker, {Stat.DEFENSE: -1}, self)
        else:
            inflict(attacker, Status.PARALYSIS, self)
        self.become(self.species)


def embodies(mask: str, raised: Stat) -> None:
    @ability(f"embodyaspect{mask}")
    class Embodies(Ability):
        def on_start(self) -> None:
            if self.holder.species_id == f"ogerpon{mask}tera":
                boost(self.holder, {raised: 1}, self)


embodies("teal", Stat.SPEED)
embodies("hearthflame", Stat.ATTACK)
embodies("cornerstone", Stat.DEFENSE)
embodies("wellspring", Stat.SP_DEFENSE)


def wears_plates(ability_id: str, wearer: str) -> None:
    @ability(ability_id)
    class WearsPlates(Ability):
        def before_entry(self, fighter: Fighter) -> None:
            plate = PLATES.get(fighter.item or "")
            if plate and is_born(fighter, wearer):
                take_shape(fighter, f"{wearer}{plate.name.lower()}")

        def keeps_item(self, fighter: Fighter, cause: Cause) -> bool:
            return fighter.item in PLATES


wears_plates("multitype", "arceus")
wears_plates("rkssystem", "silvally")
