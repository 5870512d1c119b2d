"""Held items that make their holder's attacks stronger."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.hooks.amounts import X1_1, X1_2, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Power, StatBoost, When
from games.pokerpg.engine.battle.state.fighter import Exit
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import Payload, Secondary

#: One 4096th short of the usual 1.3, as in the games.
_LIFE_ORB = 5324
_FLINCH = Secondary(chance=chances.KINGS_ROCK, on_target=Payload(volatile="flinch"))


@item("muscleband")
class MuscleBand(Item):
    @hook(order=Power.CATEGORY_ITEM)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.is_physical:
            power.times(X1_1)


@item("wiseglasses")
class WiseGlasses(Item):
    @hook(order=Power.CATEGORY_ITEM)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.is_special:
            power.times(X1_1)


@item("expertbelt")
class ExpertBelt(Item):
    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        if hit.effectiveness > 0:
            damage.times(X1_2)


@item("lifeorb")
class LifeOrb(Item):
    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        damage.times(_LIFE_ORB)

    def after_move_landed(self, use: MoveUse) -> None:
        holder = self.holder
        if use.is_attack and use.target is not holder and holder.leaving is not Exit.DRIVEN_OUT:
            hurt(holder, holder.share(10), self)


@item("scopelens", "razorclaw")
class KeenEdge(Item):
    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        stage.value += 1


@item("kingsrock", "razorfang")
class Daunting(Item):
    @hook(order=When.LATE)
    def modify_move(self, use: MoveUse) -> None:
        payloads = (secondary.on_target for secondary in use.secondaries)
        if use.is_attack and not any(each and each.volatile == "flinch" for each in payloads):
            use.secondaries = (*use.secondaries, _FLINCH)


@item("deepseatooth")
class DeepSeaTooth(Item):
    @hook(order=StatBoost.ITEM)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_special and self.holder.pokemon.species_id == "clamperl":
            attack.times(X2)
