"""Abilities about held items."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.abilities.families import Heralded
from games.pokerpg.engine.battle.changes.health import heal, restore_hp
from games.pokerpg.engine.battle.changes.holding import feed, give_item, take_item
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Cause, Item
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Residual, When
from games.pokerpg.engine.battle.hooks.registry import effect_class
from games.pokerpg.engine.battle.items.berries import ResistBerry
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange, StageChange
from games.pokerpg.engine.dex.field import Weather


@ability("frisk")
class Frisk(Ability):
    def on_start(self) -> None:
        for foe in self.holder.foes:
            if foe.item:
                self.announce("finds", self.holder, foe, foe.item)


@ability("unburden")
class Unburden(Ability):
    has_lost_item: bool = False

    def after_item_used(self, fighter: Fighter, item: Item) -> None:
        self.has_lost_item = True

    after_item_taken = after_item_used

    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        if self.has_lost_item and not fighter.item:
            speed.times(X2)


@ability("magician")
class Magician(Ability):
    def after_move_landed(self, use: MoveUse) -> None:
        thief = self.holder
        if thief.item or not thief.hp or not use.is_attack or use.id == "fling":
            return
        for victim in sorted((hit.target for hit in use.hits), key=lambda each: -each.speed):
            if loot := take_item(victim, self):
                self.announce("steals", thief, victim, loot.id)
                give_item(thief, loot.id)
                return


@ability("pickpocket")
class Pickpocket(Ability):
    def after_move_taken(self, hit: Hit) -> None:
        thief, victim = self.holder, hit.user
        is_free = thief.is_standing and not (thief.item or thief.leaving or victim.leaving)
        if is_free and hit.makes_contact and (loot := take_item(victim, self)):
            self.announce("steals", thief, victim, loot.id)
            give_item(thief, loot.id)


@ability("stickyhold")
class StickyHold(Ability):
    def keeps_item(self, fighter: Fighter, cause: Cause) -> bool:
        if not fighter.hp or cause.actor is fighter:
            return False
        self.announce("clings", fighter)
        return True


@ability("klutz")
class Klutz(Ability):
    def suppresses_item(self, fighter: Fighter) -> bool:
        return True


@ability("symbiosis")
class Symbiosis(Ability):
    @hook(Hears.ALLIES)
    def after_item_used(self, fighter: Fighter, item: Item) -> None:
        can_receive = fighter.is_standing and not (fighter.item or fighter.leaving)
        if can_receive and (gift := take_item(self.holder, self)):
            self.announce("passes", self.holder, fighter, gift.id)
            give_item(fighter, gift.id)


@ability("pickup")
class Pickup(Ability):
    """What it finds after a battle is in `journey.battles.foraging`."""

    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        holder = self.holder
        others = holder.allies + holder.foes
        litterers = [each for each in others if each.last_item and each.this_turn.used_item]
        if litterers and not holder.item:
            _recover(self, self.battle.luck.pick(litterers))


@ability("harvest")
class Harvest(Ability):
    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        holder, battle = self.holder, self.battle
        if holder.item or not holder.last_item or not _item_for(holder, holder.last_item).is_berry:
            return
        if battle.weather is Weather.SUN or battle.luck.chance(chances.OF_ABILITY[self.id]):
            _recover(self, holder)


def _recover(cause: Ability, spender: Fighter) -> None:
    if item_id := spender.last_item:
        spender.last_item = None
        cause.announce("recovers", cause.holder, detail=item_id)
        give_item(cause.holder, item_id)


def _item_for(fighter: Fighter, item_id: str) -> Item:
    """One that is not in play."""
    item = effect_class(Kind.ITEM, item_id)()
    assert isinstance(item, Item)
    item.place(fighter.battle, fighter.side, fighter)
    return item


@ability("unnerve")
class Unnerve(Heralded):
    @hook(order=When.EARLY)
    def on_start(self) -> None:
        super().on_start()

    @hook(Hears.FOES)
    def blocks_eating(self, fighter: Fighter, berry: Item) -> bool:
        return True


@ability("gluttony")
class Gluttony(Ability):
    """No berry here waits for a quarter of the HP, so it snacks after the battle instead."""

    def on_victory(self, fighter: Fighter) -> None:
        restore_hp(fighter, fighter.share(6), self)


@ability("cheekpouch")
class CheekPouch(Ability):
    def after_eating(self, fighter: Fighter, berry: Item) -> None:
        heal(fighter, fighter.share(3), self)


@ability("cudchew")
class CudChew(Ability):
    cud: str | None = None
    turns_to_go: int = 0

    def after_eating(self, fighter: Fighter, berry: Item) -> None:
        if berry.holder is fighter:
            is_mid_turn = self.battle.queue or self.battle.active_move
            self.cud, self.turns_to_go = berry.id, 2 if is_mid_turn else 1

    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        if self.cud:
            self.turns_to_go -= 1
            if not self.turns_to_go:
                self.announce("acts", self.holder)
                feed(self.holder, _item_for(self.holder, self.cud))
                self.cud = None


@ability("ripen")
class Ripen(Ability):
    is_braced: bool = False

    def modify_healing(self, healing: HpChange) -> None:
        if _is_berry(healing.cause):
            healing.amount *= 2

    def modify_stages(self, change: StageChange) -> None:
        if _is_berry(change.cause):
            change.stages = {stat: 2 * by for stat, by in change.stages.items()}

    def after_eating(self, fighter: Fighter, berry: Item) -> None:
        self.is_braced = isinstance(berry, ResistBerry)

    @hook(order=When.LATE)
    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        if self.is_braced:
            self.is_braced = False
            damage.times(X0_5)


def _is_berry(cause: Cause) -> bool:
    return isinstance(cause, Item) and cause.is_berry
