"""Abilities that answer being hit or touched."""

from collections.abc import Mapping

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.abilities.families import Applies, always, is_physical, of_type
from games.pokerpg.engine.battle.changes.conditions import add_side_condition, add_volatile
from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import POWDER, inflict, is_immune
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Item, SideCondition
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import HpChange, StageChange
from games.pokerpg.engine.dex.moves import STRUGGLE, Staged
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

_SAPPING = ("drain", "leechseed", "strengthsap")
_HEALING_BERRIES = ("oranberry", "sitrusberry")


def afflicts_on_contact(ability_id: str, status: Status) -> None:
    @ability(ability_id)
    class AfflictsOnContact(Ability):
        def after_damaged(self, hit: Hit) -> None:
            if hit.makes_contact and self.battle.luck.chance(chances.OF_ABILITY[self.id]):
                inflict(hit.user, status, self)


def spurred_by(ability_id: str, applies: Applies, stages: Mapping[Staged, int]) -> None:
    @ability(ability_id)
    class SpurredBy(Ability):
        def after_damaged(self, hit: Hit) -> None:
            if applies(hit):
                boost(self.holder, stages, self)


def enraged_at_half(ability_id: str, stages: Mapping[Staged, int]) -> None:
    @ability(ability_id)
    class EnragedAtHalf(Ability):
        #: A healing berry waits until the blow has been weighed.
        is_reeling: bool = False

        def modify_harm(self, harm: HpChange) -> None:
            use = harm.hit.use if harm.hit else None
            self.is_reeling = use is not None and use.strikes[1] == 1 and not use.skips_aftermath

        def blocks_eating(self, fighter: Fighter, berry: Item) -> bool:
            return self.is_reeling and berry.id in _HEALING_BERRIES

        def after_move_taken(self, hit: Hit) -> None:
            holder = self.holder
            self.is_reeling = False
            if holder.is_down_to(2) and (holder.hp + hit.total_damage) * 2 > holder.max_hp:
                boost(holder, stages, self)


afflicts_on_contact("static", Status.PARALYSIS)
afflicts_on_contact("flamebody", Status.BURN)
afflicts_on_contact("poisonpoint", Status.POISON)
spurred_by("stamina", always, {Stat.DEFENSE: 1})
spurred_by("justified", of_type(Type.DARK), {Stat.ATTACK: 1})
spurred_by("watercompaction", of_type(Type.WATER), {Stat.DEFENSE: 2})
spurred_by("steamengine", of_type(Type.WATER, Type.FIRE), {Stat.SPEED: 6})
spurred_by("weakarmor", is_physical, {Stat.DEFENSE: -1, Stat.SPEED: 2})
enraged_at_half("berserk", {Stat.SP_ATTACK: 1})
enraged_at_half(
    "angershell",
    {Stat.ATTACK: 1, Stat.SP_ATTACK: 1, Stat.SPEED: 1, Stat.DEFENSE: -1, Stat.SP_DEFENSE: -1},
)


@ability("effectspore")
class EffectSpore(Ability):
    def after_damaged(self, hit: Hit) -> None:
        luck = self.battle.luck
        if (
            not hit.makes_contact
            or is_immune(hit.user, POWDER)
            or not luck.chance(chances.OF_ABILITY[self.id])
        ):
            return
        if luck.chance(chances.SPORE_SLEEP, chances.OF_ABILITY[self.id]):
            inflict(hit.user, Status.SLEEP, self)
        elif luck.chance(chances.SPORE_PARALYSIS, chances.SPORE_PARALYSIS + chances.SPORE_POISON):
            inflict(hit.user, Status.PARALYSIS, self)
        else:
            inflict(hit.user, Status.POISON, self)


@ability("cutecharm")
class CuteCharm(Ability):
    def after_damaged(self, hit: Hit) -> None:
        if (
            hit.makes_contact
            and self.holder.hp
            and self.battle.luck.chance(chances.OF_ABILITY[self.id])
        ):
            add_volatile(hit.user, "attract", self)


@ability("cursedbody")
class CursedBody(Ability):
    def after_damaged(self, hit: Hit) -> None:
        can_be_disabled = hit.use.id != STRUGGLE and "futuremove" not in hit.use.flags
        if can_be_disabled and self.battle.luck.chance(chances.OF_ABILITY[self.id]):
            add_volatile(hit.user, "disable", self)


@ability("perishbody")
class PerishBody(Ability):
    def after_damaged(self, hit: Hit) -> None:
        if hit.makes_contact and "perishsong" not in hit.user.volatiles:
            add_volatile(hit.user, "perishsong", self)
            add_volatile(self.holder, "perishsong", self)


@ability("roughskin", "ironbarbs")
class Barbed(Ability):
    @hook(order=When.FIRST)
    def after_damaged(self, hit: Hit) -> None:
        if hit.makes_contact:
            hurt(hit.user, hit.user.share(8), self)


@ability("aftermath")
class Aftermath(Ability):
    @hook(order=When.FIRST)
    def after_damaged(self, hit: Hit) -> None:
        if hit.makes_contact and not self.holder.hp:
            hurt(hit.user, hit.user.share(4), self)


@ability("innardsout")
class InnardsOut(Ability):
    @hook(order=When.FIRST)
    def after_damaged(self, hit: Hit) -> None:
        if not self.holder.hp:
            hurt(hit.user, hit.total_damage, self)


@ability("liquidooze")
class LiquidOoze(Ability):
    def modify_healing_drawn(self, healing: HpChange) -> None:
        if healing.cause.id in _SAPPING:
            hurt(healing.target, healing.amount, self)
            healing.amount = 0


@ability("gooey", "tanglinghair")
class Clinging(Ability):
    def after_damaged(self, hit: Hit) -> None:
        if hit.makes_contact:
            boost(hit.user, {Stat.SPEED: -1}, self)


@ability("cottondown")
class CottonDown(Ability):
    def after_damaged(self, hit: Hit) -> None:
        for fighter in self.battle.fielded:
            if fighter is not self.holder:
                boost(fighter, {Stat.SPEED: -1}, self)


@ability("rattled")
class Rattled(Ability):
    def after_damaged(self, hit: Hit) -> None:
        if hit.use.type in (Type.DARK, Type.BUG, Type.GHOST):
            boost(self.holder, {Stat.SPEED: 1}, self)

    def after_stages(self, change: StageChange) -> None:
        if change.cause.id == "intimidate" and change.stages.get(Stat.ATTACK):
            boost(self.holder, {Stat.SPEED: 1}, self)


@ability("angerpoint")
class AngerPoint(Ability):
    def after_struck(self, hit: Hit) -> None:
        if hit.is_critical:
            boost(self.holder, {Stat.ATTACK: 2 * MAX_STAGE}, self)


@ability("steadfast")
class Steadfast(Ability):
    def after_flinch(self, fighter: Fighter) -> None:
        boost(fighter, {Stat.SPEED: 1}, self)


@ability("electromorphosis")
class Electromorphosis(Ability):
    @hook(order=When.FIRST)
    def after_damaged(self, hit: Hit) -> None:
        add_volatile(self.holder, "charge", self)


@ability("windpower")
class WindPower(Electromorphosis):
    def after_damaged(self, hit: Hit) -> None:
        if "wind" in hit.use.flags:
            super().after_damaged(hit)

    def after_side_condition(self, condition: SideCondition) -> None:
        if condition.id == "tailwind" and condition.side is self.holder.side:
            add_volatile(self.holder, "charge", self)


@ability("toxicdebris")
class ToxicDebris(Ability):
    def after_damaged(self, hit: Hit) -> None:
        if hit.use.is_physical:
            add_side_condition(self.holder.side.opposite, "toxicspikes", self)
