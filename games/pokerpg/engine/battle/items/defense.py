"""Held items that shield their holder, or answer an attack on it."""

from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.holding import match_item, use_up_item
from games.pokerpg.engine.battle.changes.presence import can_be_driven_out, drive_out
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.hooks.amounts import X1_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import item
from games.pokerpg.engine.battle.hooks.effect import Effect, Item
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import StatBoost, Survival, When
from games.pokerpg.engine.battle.state.fighter import Exit, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.dex.moves import Category, Move
from games.pokerpg.engine.dex.stats import Stat


@item("focussash")
class FocusSash(Item):
    @hook(order=Survival.ITEM)
    def modify_harm(self, harm: HpChange) -> None:
        holder = self.holder
        is_blow = harm.hit is not None or harm.cause.id == "confusion"
        if is_blow and holder.is_at_full_hp and harm.amount >= holder.hp and use_up_item(holder):
            harm.amount = holder.hp - 1


@item("assaultvest")
class AssaultVest(Item):
    @hook(order=StatBoost.ITEM)
    def modify_defense(self, hit: Hit, defense: Amount) -> None:
        if hit.use.defense_stat is Stat.SP_DEFENSE:
            defense.times(X1_5)

    def forbids_move(self, fighter: Fighter, move: Move) -> bool:
        return move.category is Category.STATUS and move.id != "mefirst"


@item("eviolite")
class Eviolite(Item):
    @hook(order=StatBoost.ITEM)
    def modify_defense(self, hit: Hit, defense: Amount) -> None:
        if self.holder.pokemon.species.evolutions:
            defense.times(X1_5)


@item("deepseascale")
class DeepSeaScale(Item):
    @hook(order=StatBoost.ITEM)
    def modify_defense(self, hit: Hit, defense: Amount) -> None:
        if hit.use.defense_stat is Stat.SP_DEFENSE and self.holder.pokemon.species_id == "clamperl":
            defense.times(X2)


@item("airballoon")
class AirBalloon(Item):
    def on_start(self) -> None:
        if not self.holder.is_grounded:
            self.announce("floats", self.holder)

    def lifts(self, fighter: Fighter) -> bool:
        return True

    def after_damaged(self, hit: Hit) -> None:
        # It bursts rather than being used, so nothing can recycle it.
        holder = self.holder
        self.announce("bursts", holder)
        holder.pokemon.item = None
        match_item(holder)
        self.battle.hooks.tell(Effect.after_item_used, holder, None, holder, self)

    after_strike_intercepted = after_damaged


@item("rockyhelmet")
class RockyHelmet(Item):
    @hook(order=When.EARLY)
    def after_damaged(self, hit: Hit) -> None:
        if hit.makes_contact:
            hurt(hit.user, hit.user.share(6), self)


@item("weaknesspolicy")
class WeaknessPolicy(Item):
    def after_damaged(self, hit: Hit) -> None:
        if hit.effectiveness > 0 and use_up_item(self.holder):
            boost(self.holder, {Stat.ATTACK: 2, Stat.SP_ATTACK: 2}, self)


@item("redcard")
class RedCard(Item):
    def after_move_taken(self, hit: Hit) -> None:
        attacker = hit.user
        if hit.is_on_self or not hit.use.is_attack or not can_be_driven_out(attacker):
            return
        if Exit.DRIVEN_OUT not in (attacker.leaving, self.holder.leaving) and use_up_item(
            self.holder
        ):
            drive_out(attacker, self)
